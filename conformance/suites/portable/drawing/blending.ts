/** Translucent colour, and the picture that it blends over. */
import type { Image } from "../../../../core/base/image.ts";
import { type CaseFrame, type CaseRecord, type Suite, suite, test } from "../../../case.ts";
import { ACROSS, bar, node, type Part, PARTS, UPRIGHT } from "../../kit/bars.ts";
import { BLACK, BLUE, GREEN, PALE, PALE_BACKGROUND, RED, WHITE } from "../../kit/colors.ts";
import { accepted, create, pen } from "../../kit/records.ts";
import { SCREEN, ScreenCamera } from "../../kit/screen.ts";

/** Every level of each channel occurs, and no two neighbouring pixels match. */
function pattern({ size: [width, height] }: ScreenCamera): Image {
  const data = new Uint8Array(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    data.set([(x * 8 + y / 8) & 255, (255 - y * 4 - x) & 255, (x * 37 + y * 11) & 255, 255], 4 * pixel);
  }
  return { width, height, data };
}

const PATTERN = pattern(SCREEN);
const BACKDROPS = { black: { background: BLACK }, white: { background: WHITE }, picture: { color: PATTERN } };

/** Translucent bars that start one after another, so that the frame shows each height of the stack. */
function stack(count: number): object[] {
  return Array.from(
    { length: count },
    (_, id) => node(id, bar("edge", [4 + 4 * id, 20, 92, 44], `${[RED, GREEN, BLUE][id % 3]}60`)),
  );
}

function tall(part: Part, color: string, backdrop: Partial<CaseFrame>): CaseRecord[] {
  return [accepted(node(1, bar(part, [8, 8, 88, 56], color))), SCREEN.frame(backdrop)];
}

function crossed(part: Part, colors: readonly string[]): CaseRecord {
  return accepted(node(1, bar(part, ACROSS, colors[0])), node(2, bar(part, UPRIGHT, colors[1])));
}

export const blending: Suite = suite("blending", { portable: true }, (profile) => [
  test("pale", {
    rules: ["blend-straight"],
    params: { alpha: ["20", "80", "e0"], color: PALE, part: PARTS },
    records: ({ alpha, color, part }) => tall(part, color + alpha, { background: PALE_BACKGROUND }),
  }),
  test("clear_and_opaque", {
    rules: ["blend-straight"],
    params: { over: BACKDROPS, part: PARTS },
    records: ({ over, part }) => [crossed(part, [`${RED}ff`, `${GREEN}00`]), SCREEN.frame(over)],
  }),
  test("alpha_form", {
    rules: ["blend-straight", "color-literal"],
    params: {
      is: { hex: "#ff804060", srgba8: { srgba8: [255, 128, 64, 96] }, linear: { linear: [1, 0.25, 0.0625, 0.375] } },
    },
    records: (
      { is },
    ) => [accepted(create(1, SCREEN.line([24, 32, 72, 32]), pen(is, 32))), SCREEN.frame({ color: PATTERN })],
  }),
  test("one_over_another", {
    rules: ["blend-straight"],
    params: { under: ["40", "ff"], over: ["40", "c0"], part: PARTS },
    records: ({ under, over, part }) => [crossed(part, [RED + under, BLUE + over]), SCREEN.frame()],
  }),
  test("stack", {
    rules: ["blend-straight"],
    params: { of: [3, 8, 16], over: BACKDROPS },
    records: ({ of, over }) => [accepted(...stack(of)), SCREEN.frame(over)],
  }),
  test("default_space", {
    rules: ["blend-space"],
    params: { alpha: ["01", "40", "80", "fe"], over: BACKDROPS, part: PARTS },
    where: ({ alpha, over }) => alpha !== "01" || over !== BACKDROPS.white,
    records: ({ alpha, over, part }) => tall(part, `#ff8000${alpha}`, over),
  }),
  test("header_space", {
    rules: ["blend-space"],
    params: { blend: ["linear", "srgb"], over: BACKDROPS, part: PARTS, mode: ["always", "xray"] },
    // An engine whose profile gives its space has no other.
    where: ({ blend }) => blend === (profile.blend ?? blend),
    records: ({ blend, over, part, mode }) => [
      { type: "header", blend },
      accepted(
        node(1, bar(part, [8, 8, 88, 30], "#ff800080", mode)),
        node(2, bar(part, [8, 34, 88, 56], { linear: [0.25, 0.5, 0.03125, 0.75] }, mode)),
      ),
      SCREEN.frame({ ...over, depth: SCREEN.depths((column) => column < 48 ? 4 : Infinity) }),
    ],
  }),
  test("background", {
    rules: ["blend-backdrop"],
    params: {
      is: { hex: "#804020", srgba8: { srgba8: [3, 128, 250, 255] }, linear: { linear: [0.5, 0.125, 0.002, 1] } },
    },
    records: ({ is }) => [accepted(SCREEN.witness()), SCREEN.frame({ background: is })],
  }),
  // Rows of 64 px fill a GPU's 256 bytes exactly; the rest need padding.
  test("picture", {
    rules: ["blend-backdrop"],
    params: {
      size: { "1x1": [1, 1], "63x5": [63, 5], "64x64": [64, 64], "65x33": [65, 33], "3x130": [3, 130] },
      overlay: [false, true],
    },
    records({ size, overlay }) {
      const screen = new ScreenCamera({ near: 1 }, [...size]);
      const corner = overlay ? [accepted(create(1, screen.line([0, 0, 1, 0]), pen(GREEN)))] : [];
      return [...corner, screen.frame({ color: pattern(screen) })];
    },
  }),
  test("picture_lasts_a_frame", {
    rules: ["blend-backdrop"],
    records: () => [crossed("edge", [RED, GREEN]), SCREEN.frame({ color: PATTERN }), SCREEN.frame()],
  }),
  test("frames_do_not_add_up", {
    rules: ["blend-backdrop"],
    records: () => [accepted(...stack(2)), SCREEN.frame({ color: PATTERN }), SCREEN.frame({ color: PATTERN })],
  }),
]);
