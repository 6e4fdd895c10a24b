/** Cases whose pixels are worked out from the manual. The anchor is the middle of the frame: column 48, row 48. */
import type { Shape } from "../../../core/format/types.ts";
import { type Case, type CaseRecord, test } from "../../case.ts";
import { has, type Probe, type ProbedPixel } from "../../probe.ts";
import { eachOf } from "../kit/probed.ts";
import { SWATCHES } from "./images.ts";
import { BACKGROUND, shown } from "./scenes.ts";

const center = [0, 0, -4] as const;

function probed(shape: Shape, on: ProbedPixel[], off: ProbedPixel[], ...more: Probe[]): CaseRecord[] {
  const probes = [has(`the ${shape.kind}`, "#ffffff", ...on), has("nothing", BACKGROUND, ...off), ...more];
  return shown(shape, {}, { probes });
}

/** A disc of radius 20 px. */
const DOT: [ProbedPixel[], ProbedPixel[]] = [[[48, 48], [66, 48], [48, 29], [35, 60]], [[69, 48], [48, 26], [32, 63]]];

// deno-fmt-ignore
const ICONS: Record<string, CaseRecord[]> = {
  dot: probed({ kind: "billboard", center, size: 40 }, ...DOT),
  default_size: probed({ kind: "billboard", center }, [[62, 48], [48, 33]], [[65, 48], [48, 30]]),
  // Four blocks away, a block spans 12 px.
  in_blocks: probed({ kind: "billboard", center, size: 10 / 3, units: "blocks" }, ...DOT),
  moved: probed({ kind: "billboard", center: [2, 1, -4], size: 10 }, [[72, 36]], [[48, 48], [72, 60], [24, 36]]),
};

export const probedIcons: Case[] = eachOf("probed", "sprite-placement", ICONS);

/**
 * DejaVu Sans Mono has 2,048 units to the em. Its columns are 1,233 wide and its capitals 1,493 high. The stems of H run
 * from 137 to 340 and from 893 to 1,096, and its bar from 711 to 881. At 64 px, a pixel is 32 units.
 */
const H = { kind: "text", text: "H", center, size: 64, halo: false } as const;

// deno-fmt-ignore
const TEXTS: Record<string, CaseRecord[]> = {
  centred: probed(H, [[35, 26], [35, 69], [60, 26], [60, 69], [48, 46]], [[35, 22], [35, 73], [48, 40], [48, 52], [30, 48], [65, 48]]),
  left: probed({ ...H, align: "left" }, [[55, 30], [79, 30]], [[50, 30], [67, 30], [35, 30]]),
  right: probed({ ...H, align: "right" }, [[16, 30], [40, 30]], [[45, 30], [28, 30], [60, 30]]),
  offset: probed({ ...H, offset: [10, 20] }, [[45, 46], [70, 89]], [[45, 42], [70, 93], [35, 60]]),
  columns: probed({ ...H, text: "HH" }, [[16, 30], [40, 30], [55, 30], [79, 30]], [[48, 30], [11, 30], [84, 30]]),
  // The lines' middles are at rows 8 and 88, so the first ends at row 31.3 and the second starts at 64.7.
  lines: probed({ ...H, text: "H\nH" }, [[35, 29], [35, 66]], [[35, 33], [35, 62]]),
  halo: probed({ ...H, halo: true }, [[35, 30]], [[20, 48]], has("the halo", "#000000", [31, 30])),
};

// deno-fmt-ignore
const SPRITES: Record<string, CaseRecord[]> = {
  square: probed({ kind: "marker", symbol: "square", center, size: 40 }, [[29, 29], [66, 66]], [[26, 48], [48, 69]]),
  diamond: probed({ kind: "marker", symbol: "diamond", center, size: 40 }, [[64, 48], [55, 40]], [[69, 48], [60, 36]]),
  ring: probed({ kind: "marker", symbol: "ring", center, size: 40 }, [[66, 48]], [[48, 48], [69, 48]]),
  pin: probed({ kind: "marker", symbol: "pin", center, size: 40 }, [[48, 42], [48, 10]], [[48, 50], [48, 6]]),
  // A texel is 21 px wide and high. In a corner no other is mixed in.
  image: probed({ kind: "image", png: SWATCHES, center, size: [63, 42] }, [], [[14, 30], [81, 30], [20, 25]], has("the first texel", "#ff0000", [20, 30]), has("the third texel", "#0000ff", [75, 30])),
};

export const probedLabels: Case[] = [
  ...eachOf("probed-text", "text-layout", TEXTS),
  ...test("probed", {
    rules: ({ of }) => [of === SPRITES.image ? "image-shape" : "sprite-placement"],
    params: { of: SPRITES },
    records: ({ of }) => of,
  }),
];
