import * as fc from "fast-check";
import { nativeCodecs } from "../../cli/codecs.ts";
import { encodeDepth, encodePicture } from "../../core/render/frame/recorded_images.ts";
import { sum } from "../suites/kit/vectors.ts";

export const [WIDTH, HEIGHT] = [96, 72];

const between = (min, max) => fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((step) => min + (max - min) * step / 1e6);
const vector = (reach) => fc.tuple(between(-reach, reach), between(-reach, reach), between(-reach, reach));
const rotation = fc.tuple(between(-1, 1), between(-1, 1), between(-1, 1), between(0.01, 1));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const byte = fc.nat(255);
const color = fc.oneof(
  fc.constantFrom("brass", "accent"),
  fc.record({ srgba8: fc.tuple(byte, byte, byte, fc.oneof(fc.constant(255), byte)) }),
  fc.record({ linear: fc.tuple(between(0, 1), between(0, 1), between(0, 1), between(0, 1.5)) }),
);
const seldom = (arbitrary) => fc.oneof(fc.constant(undefined), fc.constant(undefined), arbitrary);
const cap = seldom(fc.constantFrom("square", "butt", "round"));
const style = fc.record({
  color,
  fill: maybe(color),
  width: fc.oneof(between(0.5, 6), between(0.5, 6), between(0.5, 64)),
  width_blocks: seldom(maybe(between(0.01, 0.5))),
  cap,
  join: maybe(fc.constantFrom("miter", "round", "bevel")),
  miter_limit: seldom(between(1, 10)),
  dash: seldom(maybe(fc.tuple(between(0.5, 20), between(0.5, 20)))),
  depth: fc.constantFrom("occluded", "xray", "always"),
}).map(({ width, width_blocks, ...rest }) => width_blocks ? { ...rest, width_blocks } : { ...rest, width });

const png = await encodePicture(
  { width: 9, height: 6, data: new Uint8Array(9 * 6 * 4).map((_, at) => at * 97 % 256) },
  nativeCodecs,
);
const reach = fc.constantFrom(1, 1, 4, 4, 300, 1e5, 1e8);
const units = fc.constantFrom({ size: 23.5 }, { size: 0.7, units: "blocks" });
const shape = fc.oneof(
  {
    weight: 4,
    arbitrary: reach.chain((size) => fc.tuple(vector(3), vector(size))).map(([centre, half]) => ({
      kind: "box",
      min: centre.map((value, axis) => value - Math.abs(half[axis])),
      max: centre.map((value, axis) => value + Math.abs(half[axis])),
    })),
  },
  {
    weight: 4,
    // Each passes through the middle of the scene, however long it is.
    arbitrary: fc.array(fc.tuple(vector(3), reach.chain(vector), between(0, 1)), { maxLength: 5 }).map((lines) => ({
      kind: "segments",
      points: lines.flatMap((
        [through, way, back],
      ) => [sum(through, way), sum(through, way.map((value) => -back * value))]),
    })),
  },
  {
    weight: 4,
    arbitrary: fc.tuple(
      fc.array(fc.tuple(fc.constantFrom(0, 0.05, 3, 3, 3, 1e4).chain(vector), fc.tuple(byte, byte, byte, byte))),
      fc.boolean(),
      fc.boolean(),
    ).map(([stops, closed, isColored]) => ({
      kind: "polyline",
      points: stops.map(([point]) => point),
      closed,
      colors: isColored ? stops.map(([, srgba8]) => ({ srgba8 })) : undefined,
    })),
  },
  fc.tuple(units, fc.constantFrom("camera", "light", "audio")).map(([size, icon]) => ({
    kind: "billboard",
    icon,
    ...size,
  })),
  units.map((size) => ({ kind: "text", text: "Ag\n漢", ...size })),
  units.map(({ size, units }) => ({ kind: "image", png, size: [size, size / 5], units })),
  fc.tuple(rotation, between(0.1, 4)).chain(([[x, y, z], size]) => {
    const normal = x || y || z ? [x, y, z] : [0, 1, 0];
    return fc.constantFrom(
      {
        kind: "labels",
        items: [-1, 1].map((at) => ({ text: "Seventeen אב", center: [at, 0, at] })),
        size: size / 4,
        normal,
      },
      { kind: "image", png, size: [size ** 3, size], normal },
    );
  }),
);

function stepAround(origin) {
  const transform = fc.record({
    translation: vector(4).map((offset) => sum(origin, offset)),
    rotation: maybe(rotation),
    scale: maybe(fc.oneof(vector(2), fc.constantFrom([1, 0, 1], [-1, 1, 1]))),
  });
  const lens = fc.oneof(
    fc.record({ fov_y: between(20, 140), near: fc.constantFrom(0.01, 0.1, 1), far: maybe(between(3, 40)) }),
    fc.record({ fov_y: between(60, 100) }),
    fc.record({ ortho_height: between(2, 20), far: maybe(between(3, 40)) }),
  );
  const pose = fc.record({
    position: vector(5).map((offset) => sum(origin, offset)),
    look_at: vector(2).map((offset) => sum(origin, offset)),
    jitter: maybe(fc.tuple(between(-1, 1), between(-1, 1))),
  });
  const node = fc.record({ shape, transform, style });
  return fc.record({
    edits: fc.array(
      fc.record({
        owner: fc.constantFrom("a", "b", "manifold:tool"),
        id: fc.nat(4),
        order: fc.integer({ min: -1, max: 1 }),
        change: fc.constantFrom("set_transform", "set_shape", "set_style", "set_visible", "remove", "set_transform"),
        visible: fc.boolean(),
        node,
      }),
      { minLength: 2, maxLength: 8 },
    ),
    accent: maybe(fc.constantFrom("#ff8000", "#00ffff80")),
    immediate: fc.array(fc.tuple(node, fc.boolean()).map(([item, on_surface]) => ({ ...item, on_surface })), {
      maxLength: 2,
    }),
    camera: fc.tuple(lens, pose).map(([a, b]) => ({ ...a, ...b })),
    recorded: fc.subarray(["color", "depth"]),
  });
}

export const capture = fc.constantFrom([0, 0, 0], [30_000_000, 64, -30_000_000]).chain((origin) =>
  fc.record({
    blend: fc.constantFrom("linear", "srgb"),
    edges: fc.constantFrom("hard", "smooth"),
    cap,
    buckets: fc.shuffledSubarray(["occluded", "xray", "always"], { minLength: 3 }),
    blocks: fc.array(fc.tuple(vector(5), fc.constantFrom(0, 1, 40)), { maxLength: 3 }).map((boxes) =>
      boxes.map(([corner, size]) => {
        const min = sum(origin, corner.map(Math.floor));
        return { min, max: sum(min, [size, 0, size]), value: 1 + size };
      })
    ),
    steps: fc.array(stepAround(origin), { minLength: 1, maxLength: 3 }),
  })
);

export const RECORDED = {
  color: await encodePicture({
    width: WIDTH,
    height: HEIGHT,
    data: new Uint8Array(4 * WIDTH * HEIGHT).map((_, at) => at % 4 === 3 ? 255 : at * 31 % 251),
  }, nativeCodecs),
  depth: await encodeDepth(new Float32Array(WIDTH * HEIGHT).map((_, at) => (at % WIDTH / WIDTH) ** 6), nativeCodecs),
};

export function opFor(client, { owner, id, order, change, visible, node }) {
  if (!client.scene.node(owner, id)) return { op: "create", id, order, ...node };
  const field = change.replace("set_", "");
  return change === "remove" ? { op: change, id } : { op: change, id, [field]: { ...node, visible }[field] };
}
