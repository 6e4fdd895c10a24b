/** The rules that a schema cannot state, and the walk that runs them wherever the format embeds their values. */
import {
  errorAt,
  type Finding,
  isError,
  MAX_FINDINGS_PER_RECORD,
  type Path,
  warningAt,
  within,
} from "../../base/finding.ts";
import { camera } from "../camera.ts";
import type { CameraSpec, Color, HeaderRecord, Quat, Shape, Style } from "../types.ts";
import { header } from "../records/header.ts";
import { blockValue, color, DEPTH_MODES, literalColor, quaternion, style } from "../values.ts";
import { cameraFault } from "../create_camera.ts";
import { isZero } from "../../base/math/pose.ts";
import { kindOf, shape } from "../shapes/table.ts";
import {
  type Definition,
  definitionOf,
  type Fields,
  forEachPart,
  optionOf,
  partsOf,
  perSchema,
  type Schema,
  unwrapped,
} from "./declaration.ts";
import { fits } from "./fits.ts";

type Rule = (value: never) => Finding | undefined;

/** No colour meant as light is this bright, and nearly every colour meant as bytes has a channel above it. */
const BRIGHTEST_LIKELY_LINEAR = 16;

const RULES = new Map<Definition, Rule>([
  [definitionOf(shape), (value: Shape) => kindOf(value).check?.(value)],
  [definitionOf(quaternion), zeroRotation],
  [definitionOf(style), twoWidths],
  [definitionOf(color), bytesAsLinear],
  [definitionOf(literalColor), bytesAsLinear],
  [definitionOf(camera), (spec: CameraSpec) => cameraFault(spec) ?? radiansAsDegrees(spec)],
  [definitionOf(header), (record: HeaderRecord) => repeatedBucket(record) ?? badBlockValue(record)],
]);

function zeroRotation(rotation: Quat): Finding | undefined {
  if (!isZero(rotation)) return undefined;
  return errorAt([], "zero-rotation", "this quaternion has length 0", "the identity is [0, 0, 0, 1]");
}

function twoWidths({ width, width_px, width_blocks }: Style): Finding | undefined {
  if (width_blocks !== undefined && (width ?? width_px) !== undefined) {
    return errorAt(["width_blocks"], "malformed", "a style takes a width in pixels or in blocks, not both");
  }
  if (width === undefined || width_px === undefined) return undefined;
  return errorAt(["width_px"], "malformed", "a style takes `width` or `width_px`, not both", "they mean the same");
}

function bytesAsLinear(value: Color): Finding | undefined {
  if (typeof value === "string" || !("linear" in value)) return undefined;
  const { linear } = value;
  if (Math.max(...linear) <= BRIGHTEST_LIKELY_LINEAR || Math.max(...linear) > 255) return undefined;
  const message = "`linear` channels run from 0 to 1 and are clamped, but these look like bytes from 0 to 255";
  return warningAt(["linear"], "color-range", message, "give bytes as `srgba8`");
}

function radiansAsDegrees({ fov_y }: CameraSpec): Finding | undefined {
  if (!fov_y || fov_y > Math.PI) return undefined;
  const help = `${fov_y} radians is ${Number((fov_y * 180 / Math.PI).toFixed(1))} degrees`;
  return warningAt(["fov_y"], "fov-radians", `\`fov_y\` is in degrees, and ${fov_y} looks like radians`, help);
}

function repeatedBucket({ buckets }: HeaderRecord): Finding | undefined {
  const missing = buckets && DEPTH_MODES.find((mode) => !buckets.includes(mode));
  if (!missing) return undefined;
  return errorAt(["buckets"], "malformed", `\`buckets\` lists each depth mode once, and "${missing}" is missing`);
}

function badBlockValue({ registry }: HeaderRecord): Finding | undefined {
  const key = Object.keys(registry ?? {}).find((each) => !fits(blockValue, Number(each)));
  if (key === undefined) return undefined;
  return errorAt(["registry", key], "malformed", `block values run from 0 to 65535, and this is ${key}`);
}

export function ruleOf(schema: Schema): Rule | undefined {
  return RULES.get(definitionOf(schema));
}

export const hasRules: (schema: Schema) => boolean = perSchema((schema) =>
  RULES.has(definitionOf(schema)) || partsOf(schema).some(hasRules)
);

/** Adds to `findings` what is wrong with a value that fits its schema, and lies at `path`. */
export function inspect(declared: Schema, value: unknown, findings: Finding[], path: Path = []): void {
  if (value == null || !hasRules(declared)) return;
  const schema = unwrapped(declared);
  const finding = (ruleOf(schema) ?? ruleOf(optionOf(schema, value) ?? schema))?.(value as never);
  // Errors get room that warnings cannot take, since they decide the verdict.
  if (finding && findings.length < MAX_FINDINGS_PER_RECORD * (isError(finding) ? 2 : 1)) {
    findings.push(within(path, finding));
  }
  if (finding && isError(finding)) return;
  forEachPart(schema, value, (part, step) => {
    if (hasRules(part)) inspect(part, (value as Fields)[step], findings, [...path, step]);
  });
}

/** Whether a value fits its schema as it is spelled, and has nothing to report. */
export function isSound(schema: Schema, value: unknown): boolean {
  if (!fits(schema, value)) return false;
  const findings: Finding[] = [];
  inspect(schema, value, findings);
  return findings.length === 0;
}
