/** The values that make an op invalid, each beside the nearest one that does not. */
import type { RuleId } from "../../../../core/base/rules/mod.ts";
import { type Case, test } from "../../../case.ts";
import { accepted, batch, box, create, giving, invalid, pen, segments, set, UNIT_BOX, VIA } from "../../kit/records.ts";
import { replaced, XYZ } from "../../kit/vectors.ts";

/** A list of numbers within a field, and a sign that they may take without inverting a box. */
interface Numbers {
  readonly field: "shape" | "transform" | "style";
  readonly sound: readonly number[];
  readonly wrap: (list: unknown[]) => object;
  readonly sign?: number;
  /** What an accepted value of any size depends on. */
  readonly rules?: readonly RuleId[];
}

const ZERO = [0, 0, 0];
const ONE = [1, 1, 1];
const GREY = [0.5, 0.5, 0.5, 1];

const NUMBERS: Record<string, Numbers> = {
  min: { field: "shape", sound: ZERO, wrap: (min) => ({ ...UNIT_BOX, min }), sign: -1 },
  max: { field: "shape", sound: ONE, wrap: (max) => ({ ...UNIT_BOX, max }) },
  first_point: { field: "shape", sound: ZERO, wrap: (point) => ({ kind: "segments", points: [point, ONE] }), sign: -1 },
  last_point: { field: "shape", sound: ZERO, wrap: (point) => ({ kind: "segments", points: [ONE, ZERO, ONE, point] }) },
  translation: { field: "transform", sound: ZERO, wrap: (translation) => ({ translation }) },
  rotation: {
    field: "transform",
    sound: [0.5, 0.5, 0.5, 0.5],
    wrap: (rotation) => ({ rotation }),
    rules: ["transform-normalised"],
  },
  scale: { field: "transform", sound: ONE, wrap: (scale) => ({ scale }) },
  color: { field: "style", sound: GREY, wrap: (linear) => ({ ...pen(), color: { linear } }), rules: ["color-clamp"] },
  fill: { field: "style", sound: GREY, wrap: (linear) => ({ ...pen(), fill: { linear } }), rules: ["color-clamp"] },
};

const NOT_FINITE = { nan: null, infinity: Infinity, "-infinity": -Infinity };
const INDICES = [0, 1, 2, 3];

/** The neighbours of each limit are the nearest that f32 holds. */
const WIDTHS = {
  negative: [-2, "invalid"],
  zero: [0, "invalid"],
  below_least: [0.5 - 2 ** -25, "invalid"],
  least: [0.5, "ok"],
  above_least: [0.5 + 2 ** -24, "ok"],
  below_most: [64 - 2 ** -18, "ok"],
  most: [64, "ok"],
  above_most: [64 + 2 ** -17, "invalid"],
  wraps_a_byte: [258, "invalid"],
} as const;

const EXTENTS = {
  inverted: [1, -1, "invalid"],
  barely_inverted: [1 + 2 ** -23, 1, "invalid"],
  inverted_below_zero: [-2, -3, "invalid"],
  flat: [1, 1, "ok"],
  barely_open: [1, 1 + 2 ** -23, "ok"],
  open_below_zero: [-3, -2, "ok"],
} as const;

const MALFORMED = {
  op_unknown: { op: "explode", id: 1 },
  op_missing: { id: 1 },
  op_number: 7,
  op_null: null,
  key_unknown: create(2, UNIT_BOX, pen(), { colour: "#ffffff" }),
  key_on_remove: { op: "remove", id: 1, visible: true },
  key_on_clear: { op: "clear", id: 1 },
  key_in_shape: create(2, { ...UNIT_BOX, size: 1 }),
  key_in_style: create(2, UNIT_BOX, { ...pen(), dashed: true }),
  key_in_transform: create(2, UNIT_BOX, pen(), { transform: { position: ZERO } }),
  create_without_id: { op: "create", shape: UNIT_BOX },
  create_without_shape: { op: "create", id: 2 },
  remove_without_id: { op: "remove" },
  set_without_transform: { op: "set_transform", id: 1 },
  set_without_shape: { op: "set_shape", id: 1 },
  set_without_style: { op: "set_style", id: 1 },
  set_without_visible: { op: "set_visible", id: 1 },
  kind_unknown: create(2, { kind: "teapot" }),
  box_without_max: create(2, { kind: "box", min: ZERO }),
  corner_of_two: create(2, { ...UNIT_BOX, max: [1, 1] }),
  corner_of_four: create(2, { ...UNIT_BOX, max: [1, 1, 1, 1] }),
  corner_as_text: create(2, { ...UNIT_BOX, max: ["1", 1, 1] }),
  points_flattened: create(2, { kind: "segments", points: [...ZERO, ...ONE] }),
  rotation_of_three: set("transform", 1, { rotation: [0, 0, 1] }),
  visible_as_number: set("visible", 1, 1),
  pickable_as_text: create(2, UNIT_BOX, pen(), { pickable: "true" }),
  width_as_text: set("style", 1, { width: "2" }),
  depth_unknown: set("style", 1, { depth: "sometimes" }),
  hex_of_five: set("style", 1, { color: "#fffff" }),
  hex_not_hex: set("style", 1, { color: "#gggggg" }),
  byte_above_255: set("style", 1, { color: { srgba8: [256, 0, 0, 255] } }),
  byte_negative: set("style", 1, { fill: { srgba8: [0, -1, 0, 255] } }),
  byte_fraction: set("style", 1, { color: { srgba8: [0, 0, 0.5, 255] } }),
  linear_of_three: set("style", 1, { color: { linear: ONE } }),
};

const ORDERS = {
  below_least: [-(2 ** 31) - 1, "invalid"],
  least: [-(2 ** 31), "ok"],
  most: [2 ** 31 - 1, "ok"],
  above_most: [2 ** 31, "invalid"],
  fraction: [0.5, "invalid"],
} as const;

export const OP_VALUE_TESTS: Case[][] = [
  test("non_finite", {
    rules: ["non-finite"],
    params: { in: NUMBERS, index: INDICES, value: NOT_FINITE, via: VIA },
    where: (params) => params.index < params.in.sound.length,
    records: ({ in: { field, sound, wrap }, index, value, via }) =>
      giving(via, field, wrap(replaced(sound, index, value)), "invalid"),
  }),
  test("non_finite_width", {
    rules: ["non-finite"],
    params: { key: ["width", "width_px"], value: NOT_FINITE, via: VIA },
    records: ({ key, value, via }) => giving(via, "style", { [key]: value }, "invalid"),
  }),
  test("f32_range", {
    rules: (params) => ["non-finite", ...params.in.rules ?? []],
    params: { in: NUMBERS, index: INDICES, size: { inside: 3.4e38, outside: 3.41e38 } },
    where: (params) => params.index < params.in.sound.length,
    records({ in: numbers, index, size }) {
      const { field, sound, wrap, sign = 1 } = numbers;
      const fits = size === 3.4e38 || numbers === NUMBERS.translation;
      return giving("create", field, wrap(replaced(sound, index, sign * size)), fits ? "ok" : "invalid");
    },
  }),
  test("extent", {
    rules: ["inverted-geometry"],
    params: { axis: XYZ, is: EXTENTS, via: VIA },
    records: ({ axis, is: [min, max, verdict], via }) =>
      giving(via, "shape", { kind: "box", min: replaced(ZERO, axis, min), max: replaced(ONE, axis, max) }, verdict),
  }),
  test("extent_of_all_axes", {
    rules: ["inverted-geometry"],
    params: { is: EXTENTS },
    records: ({ is: [min, max, verdict] }) => giving("create", "shape", box([min, min, min], [max, max, max]), verdict),
  }),
  test("zero_rotation", {
    rules: ["zero-rotation"],
    params: { via: VIA },
    records: ({ via }) => giving(via, "transform", { rotation: [0, 0, 0, 0] }, "invalid"),
  }),
  test("short_rotation", {
    rules: ["zero-rotation", "transform-normalised"],
    params: { index: INDICES, value: { plus: 2 ** -16, minus: -(2 ** -16) } },
    records: ({ index, value }) =>
      giving("create", "transform", { rotation: replaced([0, 0, 0, 0], index, value) }, "ok"),
  }),
  test("width_range", {
    rules: ({ key, via }) => key === "width_px" && via === "set" ? ["width-range", "op-replace"] : ["width-range"],
    params: { key: ["width", "width_px"], is: WIDTHS, via: VIA },
    records: ({ key, is: [width, verdict], via }) => giving(via, "style", { [key]: width }, verdict),
  }),
  test("point_count", {
    rules: ["odd-points"],
    params: { count: [0, 1, 2, 3, 4, 5, 6, 256, 257], via: VIA },
    records({ count, via }) {
      const points = Array.from({ length: count }, (_, index) => [index, 0, 0]);
      return giving(via, "shape", { kind: "segments", points }, count % 2 === 0 ? "ok" : "invalid");
    },
  }),
  test("malformed", {
    rules: ["malformed"],
    params: { with: MALFORMED },
    records: (params) => [accepted(create(1)), invalid(params.with)],
  }),
  test("order_range", {
    rules: ["malformed"],
    params: { is: ORDERS },
    records: ({ is: [order, verdict] }) => [batch(verdict, [create(1, UNIT_BOX, pen(), { order })])],
  }),
  test("engine_shapes", {
    rules: ["malformed"],
    params: { listed: ["box", "segments"], given: { box: UNIT_BOX, segments: segments() }, via: VIA },
    records: ({ listed, given, via }) => [
      { type: "header", shapes: [listed] },
      accepted(create(1, listed === "box" ? UNIT_BOX : segments())),
      batch(given.kind === listed ? "ok" : "invalid", [via === "set" ? set("shape", 1, given) : create(2, given)]),
    ],
  }),
];
