/** Mistakes in depth tests, fills and blending. */
import type { Frame } from "../../../core/render/frame/frame.ts";
import { rasterize } from "../../../core/render/raster/cpu_renderer.ts";
import { type Difference, type Mutant, mutantsOf } from "../testing.ts";
import { drawing } from "../tools/draw_testing.ts";
import { headers, styles } from "../tools/rewrites_testing.ts";
import { compare, FAR_PLANE, NEAR_PLANE, type Pass, SOUND } from "../tools/steps_testing.ts";

/** Sorts each bucket's passes by a key. */
function passesBy(key: (pass: Pass) => boolean): Difference {
  return drawing({
    passes: (buckets) => buckets.flatMap((mode) => SOUND.passes([mode]).sort((a, b) => compare(key(a), key(b)))),
  });
}

function backdrops(change: (frame: Frame) => Partial<Frame["backdrop"]>): Difference {
  return { frame: (frame) => ({ ...frame, backdrop: { ...frame.backdrop, ...change(frame) } }) };
}

export const DEPTH_MUTANTS: Mutant[] = mutantsOf({
  "depth-occluded": {
    "depth that is not reversed": drawing({ passesTest: (test, depth, scene) => SOUND.passesTest(test, scene, depth) }),
    "a depth bias of one part in 10,000": drawing({
      passesTest: (test, depth, scene) => SOUND.passesTest(test, depth * 1.0001, scene),
    }),
    "depth uploaded upside down": backdrops(({ backdrop: { depth }, camera: { width, height } }) => ({
      depth: depth?.map((_, pixel) => depth[(height - 1 - Math.floor(pixel / width)) * width + pixel % width]),
    })),
    "depth held in 24 fixed bits": backdrops(({ backdrop: { depth } }) => ({
      depth: depth?.map((value) => Math.round(value * 2 ** 24) / 2 ** 24),
    })),
  },
  "depth-always": {
    "always tested after all": drawing({
      passesTest: (test, ...depths) => SOUND.passesTest(test === "none" ? "visible" : test, ...depths),
    }),
  },
  "depth-xray": {
    "x-ray at 50%": drawing({ hiddenAlpha: (alpha) => alpha / 2 }),
    "x-ray at a third": drawing({ hiddenAlpha: (alpha) => alpha / 3 }),
    "an x-ray alpha that replaces the colour's": drawing({ hiddenAlpha: (alpha) => alpha && 0.35 }),
    "x-ray's second step everywhere": drawing({
      passesTest: (test, ...depths) => test === "hidden" || SOUND.passesTest(test, ...depths),
    }),
    "no hidden fills": drawing({
      passes: (buckets) => SOUND.passes(buckets).filter(({ part, test }) => part === "edge" || test !== "hidden"),
    }),
  },
  "depth-xray-steps": {
    "all that is visible before all that is hidden": passesBy(({ test }) => test === "hidden"),
    "hidden before visible": drawing({
      passes: (buckets) =>
        buckets.flatMap((mode) => SOUND.passes([mode]).reverse().sort((a, b) => compare(b.part, a.part))),
    }),
  },
  "depth-unwritten": {
    "depth written": drawing({ writesDepth: ({ test }) => test === "visible" }),
    "depth written by occluded fills": drawing({
      writesDepth: ({ mode, part }) => mode === "occluded" && part === "fill",
    }),
  },
});

export const FILL_MUTANTS: Mutant[] = mutantsOf({
  "fill-faces": { "fills in the edges' colour": styles((style) => style.fill &&= style.color) },
  "fill-first": { "fills over edges": passesBy(({ part }) => part === "fill") },
  "fill-unculled": {
    "back faces culled": drawing({ pieces: (face, area) => area < 0 ? [face] : [] }),
    "a face of a box left out": drawing({ boxFaces: SOUND.boxFaces.slice(1) }),
  },
  "fill-once": {
    "triangles that share their diagonal's pixels": drawing({
      pieces: (face) => face.slice(2).map((last, index) => [face[0], face[index + 1], last]),
    }),
  },
  "fill-clip": {
    "fills not clipped at the far plane": drawing({ fillPlanes: [NEAR_PLANE] }),
    "fills clipped at the eye's plane": drawing({ fillPlanes: [(point) => point[3] - 1e-4, FAR_PLANE] }),
  },
  "blend-straight": {
    "straight colours blended as premultiplied": drawing({
      blend: (color, below) =>
        below.map((value, channel) => (channel < 3 ? color[channel] : color[3]) + value * (1 - color[3])),
    }),
    "alpha applied twice": drawing({
      blend: ([red, green, blue, alpha], below) =>
        SOUND.blend([red * alpha, green * alpha, blue * alpha, alpha], below),
    }),
    "a target whose alpha blends like a colour": drawing({
      blend: (color, below) => below.map((value, channel) => color[channel] * color[3] + value * (1 - color[3])),
    }),
  },
  "blend-space": {
    "blending in sRGB": headers((header) => header.blend = "srgb"),
    "the header's blend ignored": headers((header) => delete header.blend),
  },
  "blend-backdrop": {
    "the recorded picture ignored": backdrops(() => ({ color: undefined })),
    "red and blue swapped": {
      render(frame) {
        const image = rasterize(frame);
        return { ...image, data: image.data.map((level, at, all) => at % 2 ? level : all[at ^ 2]) };
      },
    },
    "row padding left in": {
      render(frame) {
        const image = rasterize(frame);
        const [row, padded] = [4 * image.width, 256 * Math.ceil(image.width / 64)];
        return {
          ...image,
          data: image.data.map((_, at, all) =>
            at % padded < row ? all[Math.floor(at / padded) * row + at % padded] : 0
          ),
        };
      },
    },
  },
});
