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
import { cameraError } from "../create_camera.ts";
import { isZero } from "../../base/math/pose.ts";
import { kindOf, shape } from "../shapes/table.ts";
import {
  byVariant,
  type Definition,
  definitionOf,
  partsOf,
  perSchema,
  type Schema,
  unwrapped,
  variantsOf,
  walkOf,
} from "./declaration.ts";
import { fits } from "./fits.ts";

type Inspector = (value: unknown, findings: Finding[]) => void;

type Rule = (value: never) => Finding | undefined;

/** No colour meant as light is this bright, and nearly every colour meant as bytes has a channel above it. */
const BRIGHTEST_LIKELY_LINEAR = 16;

const RULES = new Map<Definition, Rule>([
  [definitionOf(shape), (value: Shape) => kindOf(value).check?.(value)],
  [definitionOf(quaternion), zeroRotation],
  [definitionOf(style), twoWidths],
  [definitionOf(color), bytesAsLinear],
  [definitionOf(literalColor), bytesAsLinear],
  [definitionOf(camera), (spec: CameraSpec) => cameraError(spec) ?? radiansAsDegrees(spec)],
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
export function inspect(schema: Schema, value: unknown, findings: Finding[], path: Path = []): void {
  const before = findings.length;
  inspectorOf(schema)(value, findings);
  if (findings.length > before) moveWithin(path, findings, before);
}

const inspectorOf: (schema: Schema) => Inspector = perSchema((declared): Inspector => {
  const schema = unwrapped(declared);
  const [rule, inspectParts] = [ruleOf(schema), partsInspector(schema)];
  return (value, findings) => {
    if (value == null) return;
    const finding = rule?.(value as never);
    if (finding) findings.push(finding);
    if (!finding || !isError(finding)) inspectParts?.(value, findings);
  };
});

function partsInspector(schema: Schema): Inspector | undefined {
  if (!partsOf(schema).some(hasRules)) return undefined;
  if (variantsOf(schema)) {
    const inspectorFor = byVariant(schema, inspectorOf);
    return (value, findings) => inspectorFor(value)!(value, findings);
  }
  if (definitionOf(schema).type === "union") {
    return (value, findings) => inspectorOf(partsOf(schema).find((option) => fits(option, value))!)(value, findings);
  }
  return walkOf<Finding[]>(schema, (part) => {
    const inspectPart = hasRules(part) ? inspectorOf(part) : undefined;
    return inspectPart && ((holder, step, findings) => {
      const before = findings.length;
      inspectPart(holder[step], findings);
      if (findings.length > before) moveWithin([step], findings, before);
    });
  });
}

/** Moves the findings from index `from` on to the place of the part that they are about. */
function moveWithin(path: Path, findings: Finding[], from: number): void {
  // Errors get room that warnings cannot take, since they decide the verdict.
  for (const finding of findings.splice(from)) {
    if (findings.length < MAX_FINDINGS_PER_RECORD * (isError(finding) ? 2 : 1)) findings.push(within(path, finding));
  }
}

/** Whether a value fits its schema as it is spelled, and has nothing to report. */
export function isSound(schema: Schema, value: unknown): boolean {
  if (!fits(schema, value)) return false;
  const findings: Finding[] = [];
  inspect(schema, value, findings);
  return findings.length === 0;
}
