/** Which ids are live, and for whom. */
import type { RuleId } from "../../../../core/base/rules/mod.ts";
import { type Case, type CaseRecord, test } from "../../../case.ts";
import { ACROSS, bar, node, UPRIGHT } from "../../kit/bars.ts";
import { GREEN, RED } from "../../kit/colors.ts";
import {
  accepted,
  batch,
  CLEAR,
  create,
  invalid,
  OTHER_OWNER,
  OWNER,
  pen,
  remove,
  set,
  UNIT_BOX,
} from "../../kit/records.ts";
import { SCREEN } from "../../kit/screen.ts";

/** What happens to id 1 before the op under test: in earlier records, and in the op's own batch. */
interface Past {
  readonly earlier?: readonly CaseRecord[];
  readonly before?: readonly unknown[];
  readonly live: boolean;
  /** The rule that decides it, where that is not the one on ids. */
  readonly rule?: RuleId;
}

const CREATED = accepted(create(1));

const PASTS: Record<string, Past> = {
  never_made: { live: false },
  neighbours_made: { earlier: [accepted(create(0), create(2))], live: false },
  made: { earlier: [CREATED], live: true },
  made_hidden: { earlier: [accepted(create(1, UNIT_BOX, pen(), { visible: false }))], live: true },
  removed: { earlier: [CREATED, accepted(remove(1))], live: false },
  cleared: { earlier: [CREATED, accepted(CLEAR)], live: false },
  made_again: { earlier: [CREATED, accepted(remove(1)), CREATED], live: true },
  create_refused: { earlier: [invalid(create(1), remove(9))], live: false, rule: "batch-atomic" },
  remove_refused: { earlier: [CREATED, invalid(remove(1), remove(9))], live: true, rule: "batch-atomic" },
  made_in_batch: { before: [create(1)], live: true, rule: "op-sequence" },
  removed_in_batch: { earlier: [CREATED], before: [remove(1)], live: false, rule: "op-sequence" },
  cleared_in_batch: { earlier: [CREATED], before: [CLEAR], live: false, rule: "op-sequence" },
  made_and_cleared_in_batch: { before: [create(1), CLEAR], live: false, rule: "op-sequence" },
  made_again_in_batch: { earlier: [CREATED], before: [CLEAR, create(1)], live: true, rule: "op-sequence" },
  made_by_another: { earlier: [batch("ok", [create(1)], OTHER_OWNER)], live: false, rule: "owner-ids" },
  cleared_by_another: { earlier: [CREATED, batch("ok", [CLEAR], OTHER_OWNER)], live: true, rule: "owner-ids" },
  made_before_header: { earlier: [CREATED, { type: "header" }], live: false, rule: "header-reset" },
};

/** An op on id 1 after a past. It is accepted only if the id is live, or only if it is not. */
function after({ earlier = [], before = [], live }: Past, op: object, needsLive: boolean): CaseRecord[] {
  return [...earlier, batch(live === needsLive ? "ok" : "invalid", [...before, op])];
}

const CHANGES = {
  set_transform: set("transform", 1, { translation: [1, 0, 0] }),
  set_shape: set("shape", 1, SCREEN.line([24, 48, 72, 48])),
  set_style: set("style", 1, pen(GREEN)),
  set_visible: set("visible", 1, false),
  remove: remove(1),
};

const IDS = {
  negative: [-1, "invalid"],
  zero: [0, "ok"],
  fraction: [1.5, "invalid"],
  past_i32: [2 ** 31, "ok"],
  past_u32: [2 ** 32, "ok"],
  most: [2 ** 53 - 1, "ok"],
  above_most: [2 ** 53, "invalid"],
  text: ["seven", "invalid"],
} as const;

/** Ids that become one in a narrower type. */
const NEIGHBOURS = { f32: [2 ** 24, 2 ** 24 + 1], u32: [1, 2 ** 32 + 1], most: [2 ** 53 - 2, 2 ** 53 - 1] };

export const OP_ID_TESTS: Case[][] = [
  test("create_id", {
    rules: ({ was }) => was.rule ? [was.rule, "duplicate-id"] : ["duplicate-id"],
    params: { was: PASTS },
    records: ({ was }) => after(was, create(1, UNIT_BOX, pen(RED)), false),
  }),
  test("create_twice", {
    rules: ["duplicate-id"],
    params: { id: [0, 7], between: { nothing: [], another: [create(3)] } },
    records: ({ id, between }) => [invalid(create(id), ...between, create(id))],
  }),
  test("change_id", {
    rules: ({ was }) => was.rule ? [was.rule, "unknown-id"] : ["unknown-id"],
    params: { op: CHANGES, was: PASTS },
    records: ({ op, was }) => after(was, op, true),
  }),
  test("change_before_create", {
    rules: ["op-sequence", "unknown-id"],
    params: { op: CHANGES },
    records: ({ op }) => [invalid(op, create(1))],
  }),
  test("nothing_to_do", {
    rules: ["op-effect"],
    params: { ops: { none: [], clear: [CLEAR], clear_twice: [CLEAR, CLEAR] } },
    records: ({ ops }) => [accepted(...ops)],
  }),
  test("id_range", {
    rules: ["id-range"],
    params: { is: IDS },
    records: ({ is: [id, verdict] }) => [batch(verdict, [create(id)])],
  }),
  test("ids_apart", {
    rules: ["id-range"],
    params: { past: NEIGHBOURS },
    records: ({ past: [low, high] }) => [accepted(create(low)), invalid(remove(high)), accepted(create(high))],
  }),
  test("same_id_of_another", {
    rules: ["owner-ids"],
    params: { op: { ...CHANGES, clear: CLEAR }, owner: { other: OTHER_OWNER, capitals: OWNER.toUpperCase() } },
    records: ({ op, owner }) => [
      batch("ok", [node(1, bar("edge", UPRIGHT, RED), { order: 1 })], owner),
      accepted(node(1, bar("edge", ACROSS, GREEN))),
      accepted(op),
      SCREEN.frame(),
    ],
  }),
  test("default_owner", {
    rules: ["op-defaults"],
    records: () => [{ type: "batch", ops: [create(1)], result: "ok" }, batch("ok", [remove(1)], "mod")],
  }),
];
