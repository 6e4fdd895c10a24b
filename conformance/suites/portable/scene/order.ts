/** Bars that cross. Each key of the drawing order is set against the later keys, and against the order of arrival. */
import type { DepthMode } from "../../../../core/format/types.ts";
import { DEPTH_MODES } from "../../../../core/format/values.ts";
import { type CaseRecord, type Suite, suite, test } from "../../../case.ts";
import { ACROSS, bar, node, type Part, PARTS, UPRIGHT } from "../../kit/bars.ts";
import { BLUE, GREEN, RED } from "../../kit/colors.ts";
import { accepted, batch, OTHER_OWNER, OWNER, remove, set } from "../../kit/records.ts";
import { SCREEN } from "../../kit/screen.ts";

/** A node's place in the drawing order. */
interface Key {
  readonly order?: number;
  readonly owner?: string;
  readonly id: number;
}

const FIRST_MADE = ["under", "over"] as const;
const MOST = 2 ** 31 - 1;

const ORDERS = {
  "0_1": [0, 1],
  "-1_0": [-1, 0],
  "-2_-1": [-2, -1],
  "-2_1": [-2, 1],
  "9_10": [9, 10],
  past_i16: [32_767, 32_768],
  past_f32: [2 ** 24, 2 ** 24 + 1],
  least_most: [-MOST - 1, MOST],
  least: [-MOST - 1, -MOST],
  most: [MOST - 1, MOST],
};

const IDS = {
  "0_1": [0, 1],
  "2_10": [2, 10],
  "99_100": [99, 100],
  "255_256": [255, 256],
  past_f32: [2 ** 24, 2 ** 24 + 1],
};
const LARGE_IDS = { past_i32: [5, 2 ** 31], past_u32: [5, 2 ** 32 + 1], most: [2 ** 53 - 2, 2 ** 53 - 1] };

const NAMES = {
  letters: ["acme:a", "acme:b"],
  capital: ["acme:Z", "acme:a"],
  prefix: ["acme:a", "acme:ab"],
  length: ["acme:ab", "acme:b"],
  digits: ["acme:10", "acme:9"],
  colon: ["acme2:a", "acme:a"],
  accent: ["acme:z", "acme:é"],
  past_utf16: ["acme:\uff5e", "acme:\u{1f600}"],
  platform: ["manifold:ai_overlay", "manifold:cursor_highlight"],
};

const LAYER_PAIRS = {
  cursor_borders: ["manifold:cursor_highlight", "manifold:chunk_borders"],
  borders_hitboxes: ["manifold:chunk_borders", "manifold:anim_hitboxes"],
  hitboxes_telegraphs: ["manifold:anim_hitboxes", "manifold:telegraphs"],
  telegraphs_ai: ["manifold:telegraphs", "manifold:ai_overlay"],
  ai_mod: ["manifold:ai_overlay", "acme:a"],
  mods: NAMES.letters,
  digits: NAMES.digits,
};

const BUCKETS: Record<string, [DepthMode, DepthMode, DepthMode]> = {
  "occluded-xray-always": ["occluded", "xray", "always"],
  "occluded-always-xray": ["occluded", "always", "xray"],
  "xray-occluded-always": ["xray", "occluded", "always"],
  "xray-always-occluded": ["xray", "always", "occluded"],
  "always-occluded-xray": ["always", "occluded", "xray"],
  "always-xray-occluded": ["always", "xray", "occluded"],
};

const under = (part: Part = "edge", depth?: DepthMode) => bar(part, ACROSS, RED, depth, 4);
const over = (part: Part = "edge", depth?: DepthMode) => bar(part, UPRIGHT, GREEN, depth);

function crossing(low: Key, high: Key, first: typeof FIRST_MADE[number], part?: Part): CaseRecord[] {
  const made = [[low, under(part)] as const, [high, over(part)] as const]
    .map(([{ id, order = 0, owner }, mark]) => batch("ok", [node(id, mark, { order })], owner));
  return [...first === "under" ? made : made.reverse(), SCREEN.frame()];
}

/** A bar in each bucket, each crossing both others. By `order` alone they would stack as `always`, `xray`, `occluded`. */
function threeBuckets(part: Part): CaseRecord[] {
  return SCREEN.show(
    node(1, bar(part, [16, 20, 60, 36], RED, "occluded"), { order: 1 }),
    node(2, bar(part, [36, 28, 80, 44], GREEN, "xray")),
    node(3, bar(part, [44, 8, 52, 56], BLUE, "always"), { order: -1 }),
  );
}

export const order: Suite = suite("order", { portable: true }, (profile) => [
  test("value", {
    rules: ["order-value"],
    params: { of: ORDERS, first: FIRST_MADE },
    records: ({ of: [low, high], first }) => crossing({ order: low, id: 2 }, { order: high, id: 1 }, first),
  }),
  test("value_before_owner", {
    rules: ["order-value"],
    params: { over: { mod: OWNER, platform: "manifold:tools" }, from: [-1, 0], part: PARTS },
    records: ({ over, from, part }) =>
      crossing({ order: from, owner: OTHER_OWNER, id: 2 }, { order: from + 1, owner: over, id: 1 }, "over", part),
  }),
  test("owner_before_id", {
    rules: ["order-owner"],
    params: { order: [-1, 0, 1], part: PARTS },
    records: ({ order, part }) => crossing({ order, id: 2 }, { order, owner: OTHER_OWNER, id: 1 }, "under", part),
  }),
  test("names", {
    rules: ["order-names", "order-owner"],
    params: { by: NAMES, first: FIRST_MADE },
    records: ({ by: [low, high], first }) => crossing({ owner: low, id: 2 }, { owner: high, id: 1 }, first),
  }),
  test("platform", {
    rules: ["order-platform", "order-owner"],
    params: { mod: { earlier: OWNER, later: "zeta:a", alike: "manifold2:a" }, order: [-1, 0], first: FIRST_MADE },
    records: ({ mod, order, first }) =>
      crossing({ order, owner: "manifold:tools", id: 2 }, { order, owner: mod, id: 1 }, first),
  }),
  test("id", {
    rules: ({ of }) => of[1] > MOST ? ["order-id", "id-range"] : ["order-id"],
    params: { of: { ...IDS, ...LARGE_IDS }, first: FIRST_MADE, part: PARTS },
    records: ({ of: [low, high], first, part }) => crossing({ id: low }, { id: high }, first, part),
  }),
  test("id_after_edit", {
    rules: ["order-id"],
    params: {
      edit: {
        moved: [set("transform", 1, { translation: [0, 0.25, 0] })],
        restyled: [set("style", 1, under().style)],
        shown_again: [set("visible", 1, false), set("visible", 1, true)],
        made_again: [remove(1), node(1, under())],
      },
    },
    records: ({ edit }) => [...crossing({ id: 1 }, { id: 2 }, "under"), ...edit.flatMap((op) => SCREEN.show(op))],
  }),
  test("many", {
    rules: ({ by }) => [by === "id" ? "order-id" : "order-value"],
    params: { by: ["id", "order"], part: PARTS },
    records: ({ by, part }) =>
      SCREEN.show(...Array.from({ length: 41 }, (_, made) => {
        const rank = made * 17 % 41;
        const mark = bar(part, [2 * rank, rank, 2 * rank + 12, rank + 20], [RED, GREEN, BLUE][rank % 3]);
        return by === "id" ? node(rank, mark) : node(made, mark, { order: rank - 20 });
      })),
  }),
  test("immediate", {
    rules: ["order-immediate"],
    params: { order: [-MOST - 1, -1, 0, 1], owner: { mod: OWNER, platform: "manifold:a" }, part: PARTS },
    records({ order, owner, part }) {
      const [retained, immediate] = order < 0 ? [under(part), over(part)] : [over(part), under(part)];
      return [
        batch("ok", [node(0, retained, { order })], owner),
        SCREEN.frame({ layers: { "manifold:telegraphs": [immediate] } }),
      ];
    },
  }),
  test("immediate_lasts_a_frame", {
    rules: ["order-immediate"],
    params: { then: ["nothing", "another"] },
    records: ({ then }) => [
      accepted(SCREEN.witness()),
      SCREEN.frame({ layers: { "manifold:telegraphs": [under()] } }),
      SCREEN.frame(then === "nothing" ? {} : { layers: { "manifold:telegraphs": [over()] } }),
    ],
  }),
  test("layers", {
    rules: ["order-layers"],
    params: { of: LAYER_PAIRS, first: FIRST_MADE },
    records({ of: [low, high], first }) {
      const layers = [[low, [under()]], [high, [over()]]];
      return [SCREEN.frame({ layers: Object.fromEntries(first === "under" ? layers : layers.reverse()) })];
    },
  }),
  test("within_layer", {
    rules: ["order-layers"],
    params: { part: PARTS },
    records: ({ part }) => [SCREEN.frame({ layers: { "manifold:ai_overlay": [under(part), over(part)] } })],
  }),
  test("buckets", {
    rules: ["bucket-order"],
    params: { part: PARTS },
    records: ({ part }) => threeBuckets(part),
  }),
  test("buckets_before_parts", {
    rules: ["bucket-order"],
    params: { edge: DEPTH_MODES, fill: DEPTH_MODES },
    where: ({ edge, fill }) => edge !== fill,
    records: ({ edge, fill }) => SCREEN.show(node(1, under("edge", edge)), node(2, over("fill", fill))),
  }),
  test("buckets_before_layers", {
    rules: ["bucket-order", "order-immediate"],
    records: () => [
      accepted(node(1, under("edge", "occluded"))),
      SCREEN.frame({ layers: { "manifold:telegraphs": [over()] } }),
    ],
  }),
  test("header_buckets", {
    rules: ["bucket-order"],
    params: { are: BUCKETS, part: PARTS },
    // An engine whose profile gives its order has no other.
    where: ({ are }) => are.join() === (profile.buckets ?? are).join(),
    records: ({ are, part }) => [{ type: "header", buckets: are }, ...threeBuckets(part)],
  }),
]);
