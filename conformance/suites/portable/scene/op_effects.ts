/** What ops do to the picture. Most cases draw before and after, so that a renderer's caches are tested too. */
import { type Case, test } from "../../../case.ts";
import { bar, node } from "../../kit/bars.ts";
import { BLUE, GREEN, RED, WHITE } from "../../kit/colors.ts";
import { accepted, box, CLEAR, create, invalid, pen, remove, segments, set, UNIT_BOX } from "../../kit/records.ts";
import { AHEAD, LETTER, SCREEN } from "../../kit/screen.ts";

const PLACED = { transform: { translation: AHEAD } };
const SQUARE = box([-2, -2, 0], [2, 2, 0]);

/** Node 1 lies over node 2 by its `order` alone, so an op that loses the order shows. */
const PAIR = accepted(
  create(1, LETTER, pen(RED), { ...PLACED, order: 1 }),
  node(2, bar("edge", [24, 26, 72, 34], BLUE)),
);

const EDITS = {
  create: node(3, bar("edge", [60, 8, 68, 24], GREEN)),
  set_transform: set("transform", 1, { translation: [3, -1, -8] }),
  set_shape: set("shape", 1, SQUARE),
  set_style: set("style", 1, pen(GREEN, 6)),
  set_visible: set("visible", 1, false),
  remove: remove(1),
  clear: CLEAR,
};

const FAULTS = {
  duplicate_id: [create(9), create(9)],
  unknown_id: [remove(9)],
  non_finite: [create(9, UNIT_BOX, pen(), { transform: { translation: [null, 0, 0] } })],
  inverted: [create(9, box([1, 0, 0], [0, 1, 1]))],
  width: [create(9, UNIT_BOX, pen(WHITE, 65))],
  odd_points: [create(9, segments([0, 0, 0]))],
};

const SEQUENCES = {
  last_style_wins: [set("style", 1, pen(WHITE, 8)), EDITS.set_style],
  last_transform_wins: [set("transform", 1, { translation: [-4, 0, -8] }), EDITS.set_transform],
  hide_then_show: [EDITS.set_visible, set("visible", 1, true)],
  create_then_change: [EDITS.create, set("style", 3, pen(WHITE, 2))],
  create_then_remove: [EDITS.create, remove(3)],
  create_then_clear: [EDITS.create, CLEAR, SCREEN.witness()],
  clear_then_create: [CLEAR, create(2, SQUARE, pen(GREEN), PLACED)],
  remove_then_create: [EDITS.set_visible, remove(1), create(1, SQUARE, pen(GREEN), PLACED)],
};

const FULL_STYLE = { color: RED, fill: GREEN, width: 8, depth: "always" };
const FULL_TRANSFORM = { translation: [2, 1, 0], rotation: [0, 0, 1, 0], scale: [2, 2, 1] };
const LETTER_AHEAD = segments([-1, -2, -8], [-1, 2, -8], [-1, 2, -8], [2, 2, -8]);
const BRASS = { type: "theme", tokens: { brass: "#d0a030" } } as const;

function without(fields: object, key: string): object {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => name !== key));
}

/** A wall hides the left half, so each depth mode looks different. */
const walled = () => SCREEN.frame({ depth: SCREEN.depths((column) => column < 48 ? 4 : Infinity) });

export const OP_EFFECT_TESTS: Case[][] = [
  test("create", {
    rules: ["op-effect"],
    params: { shape: { segments: LETTER, box: SQUARE, empty: segments() }, visible: [true, false] },
    records: ({ shape, visible }) => SCREEN.show(create(1, shape, pen(), { ...PLACED, visible }), SCREEN.witness()),
  }),
  test("edit", {
    rules: ["op-effect"],
    params: { op: EDITS },
    records: ({ op }) => [PAIR, SCREEN.frame(), accepted(op), accepted(SCREEN.witness()), SCREEN.frame()],
  }),
  test("edit_while_hidden", {
    rules: ["op-effect"],
    params: { op: { set_transform: EDITS.set_transform, set_shape: EDITS.set_shape, set_style: EDITS.set_style } },
    records: (
      { op },
    ) => [PAIR, accepted(EDITS.set_visible), ...SCREEN.show(op), ...SCREEN.show(set("visible", 1, true))],
  }),
  test("restyle", {
    rules: ["op-effect"],
    params: { key: ["fill", "depth"], change: ["gained", "lost"] },
    records({ key, change }) {
      const styles = [pen(RED, 4, "occluded"), { ...pen(RED, 4, "occluded"), [key]: FULL_STYLE[key] }];
      if (change === "lost") styles.reverse();
      const after = { fill: null, ...styles[1] };
      return [accepted(create(1, SQUARE, styles[0], PLACED)), walled(), accepted(set("style", 1, after)), walled()];
    },
  }),
  test("resize", {
    rules: ["op-effect"],
    params: { from: [0, 1, 20], to: [0, 1, 20] },
    where: ({ from, to }) => from !== to,
    records({ from, to }) {
      const comb = (teeth: number) =>
        segments(
          ...Array.from({ length: 2 * teeth }, (_, end) => SCREEN.at(8 + 4 * (end >> 1), 40 + 16 * (end & 1))),
        );
      return [PAIR, ...SCREEN.show(create(0, comb(from), pen(WHITE, 2))), ...SCREEN.show(set("shape", 0, comb(to)))];
    },
  }),
  test("atomic", {
    rules: ["batch-atomic"],
    params: { op: EDITS, fault: FAULTS, at: ["end", "start"] },
    where: ({ fault, at }) => at === "end" || fault === FAULTS.unknown_id,
    records: (
      { op, fault, at },
    ) => [PAIR, at === "end" ? invalid(op, ...fault) : invalid(...fault, op), SCREEN.frame()],
  }),
  test("sequence", {
    rules: ["op-sequence"],
    params: { ops: SEQUENCES },
    records: ({ ops }) => [PAIR, SCREEN.frame(), ...SCREEN.show(...ops)],
  }),
  test("replace_style", {
    rules: ["op-replace", "op-defaults"],
    params: { without: Object.keys(FULL_STYLE) },
    records: (params) => [
      BRASS,
      accepted(create(1, SQUARE, FULL_STYLE, PLACED)),
      accepted(set("style", 1, without(FULL_STYLE, params.without))),
      walled(),
    ],
  }),
  test("replace_transform", {
    rules: ["op-replace", "op-defaults"],
    params: { without: Object.keys(FULL_TRANSFORM) },
    records: (params) => [
      accepted(create(1, LETTER_AHEAD, pen(), { transform: FULL_TRANSFORM })),
      ...SCREEN.show(set("transform", 1, without(FULL_TRANSFORM, params.without))),
    ],
  }),
  test("default_style", {
    rules: ["op-defaults"],
    params: { key: Object.keys(FULL_STYLE), is: ["absent", "null"] },
    where: ({ key, is }) => key !== "width" || is === "absent",
    records({ key, is }) {
      const style = is === "null" ? { ...FULL_STYLE, [key]: null } : without(FULL_STYLE, key);
      return [BRASS, accepted(create(1, SQUARE, style, PLACED)), walled()];
    },
  }),
  test("default_node", {
    rules: ["op-defaults"],
    params: {
      fields: {
        absent: {},
        empty: { transform: {}, style: {} },
        null: { transform: null, style: null, visible: null, pickable: null, order: null },
      },
    },
    records: ({ fields }) => [BRASS, accepted({ op: "create", id: 1, shape: LETTER_AHEAD, ...fields }), walled()],
  }),
  test("header", {
    rules: ["header-reset"],
    records: () => [PAIR, SCREEN.frame(), { type: "header" }, ...SCREEN.show(EDITS.create)],
  }),
];
