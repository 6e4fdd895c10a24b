/** Each limit, met and passed in each way. Where a profile gives a limit, the cases are built around that one. */
import type { HeaderRecord } from "../../../../core/format/types.ts";
import type { RuleId } from "../../../../core/base/rules/mod.ts";
import { type Resource, RESOURCES } from "../../../../core/state/scene/usage.ts";
import { type Case, type CaseRecord, type Suite, suite, test } from "../../../case.ts";
import { ACROSS, bar, node } from "../../kit/bars.ts";
import { GREEN, RED, WHITE } from "../../kit/colors.ts";
import {
  accepted,
  batch,
  CLEAR,
  create,
  invalid,
  lines,
  OTHER_OWNER,
  paint,
  pen,
  remove,
  segments,
  set,
  UNIT_BOX,
} from "../../kit/records.ts";
import { SCREEN } from "../../kit/screen.ts";

const SMALL = { nodes: 4, segments: 30, triangles: 48 };
const USUAL = { nodes: 4096, segments: 65_536, triangles: 65_536 };
/** A profile's limit above this would make each case tens of megabytes, so the cases set a small one instead. */
const LARGEST_FILLED = 1 << 18;
const EXTRA_ID = 1_000_000;

/** The verdict with room for exactly what is asked, and with room for one less. */
const ROOM = { exact: [0, "ok"], one_short: [1, "budget_exceeded"] } as const;

/** The op that takes the least of a resource that can be taken: one node, one segment, or a box's triangles. */
function unit(resource: Resource, id: number, more?: object): object {
  return resource === "triangles" ? create(id, UNIT_BOX, paint(WHITE), more) : create(id, lines(1), pen(), more);
}

/** Ops that leave no room for another {@linkcode unit}. Their ids count up from `first`, which is one unit. */
function filling(resource: Resource, limit: number, more?: object, first = 0): object[] {
  if (resource === "segments") {
    return limit === 0 ? [] : [unit(resource, first, more), create(first + 1, lines(limit - 1), pen(), more)];
  }
  const length = resource === "nodes" ? limit : Math.floor(limit / 12);
  return Array.from({ length }, (_, index) => unit(resource, first + index, more));
}

const refused = (...ops: unknown[]) => batch("budget_exceeded", ops);
const header = (resource: Resource, limit: number): CaseRecord => ({ type: "header", budget: { [resource]: limit } });

/** What a story is told with. */
interface Props {
  readonly full: readonly object[];
  /** One unit too many. */
  readonly extra: object;
  readonly resource: Resource;
  readonly limit: number;
}

const HIDDEN = { visible: false };

const STORIES: Record<string, readonly [readonly RuleId[], (props: Props) => CaseRecord[]]> = {
  full: [["budget"], ({ full }) => [accepted(...full)]],
  over: [["budget"], ({ full, extra }) => [refused(...full, extra)]],
  over_later: [["budget"], ({ full, extra }) => [accepted(...full), refused(extra)]],
  full_later: [["budget"], ({ full }) => [accepted(...full.slice(1)), accepted(full[0])]],
  idle_when_full: [["budget"], ({ full }) => [accepted(...full), accepted(), accepted(set("transform", 0, {}))]],
  freed_by_remove: [
    ["budget-total"],
    ({ full, extra }) => [accepted(...full), accepted(remove(0)), accepted(extra), refused(full[0])],
  ],
  freed_by_clear: [
    ["budget-total"],
    ({ full, extra }) => [accepted(...full), accepted(CLEAR), accepted(...full), refused(extra)],
  ],
  swap: [["budget-total"], ({ full, extra }) => [accepted(...full), accepted(remove(0), extra)]],
  over_midway: [["budget-total"], ({ full, extra }) => [accepted(...full), accepted(extra, remove(0))]],
  over_then_clear: [["budget-total", "op-sequence"], ({ full, extra }) => [accepted(...full, extra, CLEAR)]],
  clear_then_over: [
    ["budget-total", "op-sequence"],
    ({ full, extra }) => [accepted(extra), refused(CLEAR, ...full, extra)],
  ],
  rebuilt: [["budget-total", "op-sequence"], ({ full }) => [accepted(...full), accepted(CLEAR, ...full)]],
  refusal_takes_nothing: [
    ["batch-atomic", "budget"],
    ({ full, extra }) => [refused(...full, extra), accepted(...full)],
  ],
  refusal_frees_nothing: [
    ["batch-atomic", "budget"],
    ({ full, extra }) => [accepted(...full), invalid(remove(0), remove(EXTRA_ID)), refused(extra)],
  ],
  two_mods: [["budget-owner"], ({ full, extra, resource, limit }) => [
    accepted(...full),
    batch("ok", filling(resource, limit, {}, 2 * EXTRA_ID), OTHER_OWNER),
    refused(extra),
  ]],
  freed_by_another: [
    ["budget-owner", "owner-ids"],
    ({ full, extra }) => [accepted(...full), batch("ok", [CLEAR], OTHER_OWNER), refused(extra)],
  ],
  made_hidden: [
    ["budget-hidden"],
    ({ extra, resource, limit }) => [accepted(...filling(resource, limit, HIDDEN)), refused(extra)],
  ],
  extra_hidden: [["budget-hidden"], ({ full, extra }) => [accepted(...full), refused({ ...extra, ...HIDDEN })]],
  hidden_later: [
    ["budget-hidden"],
    ({ full, extra }) => [accepted(...full), accepted(set("visible", 0, false)), refused(extra)],
  ],
  platform: [["budget-platform"], ({ full, extra }) => [batch("ok", [...full, extra], "manifold:tools")]],
  like_platform: [
    ["budget-platform"],
    ({ full, extra }) =>
      ["manifold", "manifolds:tools", "acme:manifold:tools"].map((owner) =>
        batch("budget_exceeded", [...full, extra], owner)
      ),
  ],
  over_then_invalid: [["budget-precedence"], ({ full, extra }) => [invalid(...full, extra, remove(EXTRA_ID + 1))]],
  invalid_then_over: [["budget-precedence"], ({ full, extra }) => [invalid(remove(EXTRA_ID + 1), ...full, extra)]],
  new_header: [
    ["header-reset", "budget"],
    (
      { full, resource, limit },
    ) => [accepted(...full), header(resource, limit), accepted(...filling(resource, limit, {}, EXTRA_ID))],
  ],
};

/** The ops that a node goes through, and the segments or triangles that it then costs. */
const COSTS: Record<string, readonly [Resource, number, readonly object[]]> = {
  box_edges: ["segments", 12, [create(1)]],
  filled_box_edges: ["segments", 12, [create(1, UNIT_BOX, paint(WHITE))]],
  flat_box_edges: ["segments", 12, [create(1, SCREEN.panel(ACROSS))]],
  xray_edges: ["segments", 12, [create(1, UNIT_BOX, pen(WHITE, 2, "xray"))]],
  pairs: ["segments", 5, [create(1, lines(5))]],
  point_pair: ["segments", 1, [create(1, segments([1, 1, 1], [1, 1, 1]))]],
  grown_to_box: ["segments", 12, [create(1, lines(1)), set("shape", 1, UNIT_BOX)]],
  shrunk_from_box: ["segments", 3, [create(1), set("shape", 1, lines(3))]],
  box_faces: ["triangles", 12, [create(1, UNIT_BOX, paint(WHITE))]],
  flat_box_faces: ["triangles", 12, [create(1, SCREEN.panel(ACROSS), paint(WHITE))]],
  clear_faces: ["triangles", 12, [create(1, UNIT_BOX, paint("#ffffff00"))]],
  xray_faces: ["triangles", 12, [create(1, UNIT_BOX, paint(WHITE, "xray"))]],
  fill_gained: ["triangles", 12, [create(1), set("style", 1, paint(WHITE))]],
  faces_gained: ["triangles", 12, [create(1, lines(1), paint(WHITE)), set("shape", 1, UNIT_BOX)]],
  no_fill: ["triangles", 0, [create(1)]],
  fill_on_segments: ["triangles", 0, [create(1, lines(3), paint(WHITE))]],
  fill_lost: ["triangles", 0, [create(1, UNIT_BOX, paint(WHITE)), set("style", 1, { ...pen(), fill: null })]],
  empty_list: ["segments", 0, [create(1, lines(0))]],
  empty_node: ["nodes", 1, [create(1, lines(0))]],
};

function budgetTests({ budget }: HeaderRecord): Case[][] {
  const isFree = (resource: Resource) => budget?.[resource] == null;
  const limitOf = (resource: Resource) => {
    const given = budget?.[resource] ?? Infinity;
    return given <= LARGEST_FILLED && filling(resource, Math.min(given, 12)).length > 0 ? given : SMALL[resource];
  };
  const costRule = (resource: Resource): RuleId[] => resource === "triangles" ? ["budget-cost"] : [];
  return [
    test("limit", {
      rules: ({ of, story: [rules] }) => [...rules, ...costRule(of)],
      params: { of: RESOURCES, story: STORIES },
      records({ of: resource, story: [, tell] }) {
        const limit = limitOf(resource);
        const props = { full: filling(resource, limit), extra: unit(resource, EXTRA_ID), resource, limit };
        return [header(resource, limit), ...tell(props)];
      },
    }),
    test("other_limits", {
      rules: ({ of }) => ["budget", ...costRule(of)],
      params: { of: RESOURCES, limit: [0, 1, 12, 23, 256] },
      where: ({ of }) => isFree(of),
      records: ({ of, limit }) => [header(of, limit), accepted(...filling(of, limit)), refused(unit(of, EXTRA_ID))],
    }),
    test("changed_shape", {
      rules: ["budget-total"],
      params: { from: [0, 1], room: ROOM },
      records({ from, room: [short, verdict] }) {
        const limit = limitOf("segments");
        const grown = set("shape", 1, lines(limit + short));
        return [header("segments", limit), accepted(create(1, lines(from))), batch(verdict, [grown])];
      },
    }),
    test("cost", {
      rules: ["budget-cost", "op-sequence"],
      params: { of: COSTS, room: ROOM },
      where: ({ of: [resource, cost], room: [short] }) => isFree(resource) && cost >= short,
      records: (
        { of: [resource, cost, ops], room: [short, verdict] },
      ) => [header(resource, cost - short), batch(verdict, ops)],
    }),
    test("not_given", {
      rules: ["budget-unset"],
      params: { of: RESOURCES },
      where: ({ of }) => isFree(of),
      records: ({ of }) => [accepted(...filling(of, USUAL[of]), unit(of, EXTRA_ID))],
    }),
    test("lifted_by_header", {
      rules: ({ of }) => ["header-reset", "budget-unset", ...costRule(of)],
      params: { of: RESOURCES },
      where: ({ of }) => isFree(of),
      records: ({ of }) => [header(of, 0), refused(unit(of, 1)), { type: "header" }, accepted(unit(of, 1))],
    }),
    test("refusal_draws_nothing", {
      rules: ({ of }) => ["batch-atomic", "budget", ...costRule(of)],
      params: {
        of: RESOURCES,
        op: {
          restyle: set("style", EXTRA_ID + 1, pen(RED)),
          move: set("transform", EXTRA_ID + 1, { translation: [1, 0, 0] }),
        },
      },
      records: ({ of, op }) => [
        header(of, limitOf(of)),
        accepted(node(EXTRA_ID + 1, bar("edge", ACROSS, GREEN))),
        refused(op, ...filling(of, limitOf(of)), unit(of, EXTRA_ID)),
        SCREEN.frame(),
      ],
    }),
  ];
}

export const budgets: Suite = suite("budgets", { portable: true }, budgetTests);
