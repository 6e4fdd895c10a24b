/** Frames on black, whose pixels are worked out from the manual. Their views have 10 px to a block. */
import type { RuleId } from "../../../core/base/rules/mod.ts";
import type { CameraSpec } from "../../../core/format/types.ts";
import { type Case, type CaseFrame, type CaseRecord, test } from "../../case.ts";
import { has, type Probe, type ProbedPixel } from "../../probe.ts";
import { BLACK } from "./colors.ts";
import { frame } from "./scenery.ts";

/** A point is at column 48 + 10x and row 48 − 10y. */
export const FRONT: CameraSpec = { position: [0, 0, 20], ortho_height: 9.6, far: 40 };
/** A point is at column 48 + 10x and row 48 + 10z. */
export const TOP: CameraSpec = { position: [0, 20, 0], rotation: [-1, 0, 0, 1], ortho_height: 9.6, far: 40 };

export function seen(camera: CameraSpec, fields: Partial<CaseFrame>, ...probes: Probe[]): CaseFrame {
  return frame(camera, { background: BLACK, ...fields, probes });
}

export const clear = (...pixels: ProbedPixel[]): Probe => has("nothing", BLACK, ...pixels);

/** A test with a case for each row of a table. */
export function eachOf(name: string, rule: RuleId, table: Record<string, CaseRecord[]>): Case[] {
  return test(name, { rules: [rule], params: { of: table }, records: ({ of }) => of });
}
