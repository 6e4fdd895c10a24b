import type { Handle, RecordedEvent } from "../../../core/format/types.ts";
import { type Case, type CaseRecord, test } from "../../case.ts";
import { blocks } from "../kit/records.ts";
import { AXES, cosSin } from "../kit/vectors.ts";
import { batch, box } from "./event_stage.ts";
import { LEAVES_X, MODES, MOVER, ON_X, Rig, TURNED } from "./gizmo_rig.ts";
import { contexts, down, editor, frame, MENU, moveTo, OWNER, RIVAL, takes, up } from "./steps.ts";
import { FLAT, moved, View, VIEWS } from "./views.ts";

const LENSES = { perspective: {}, ortho: { orthoHeight: 12 } };

/** It covers the gizmo in the flat view. */
const BIG_BOX = box(1, [0, 0, 0], { shape: { kind: "box", min: [-5, -5, 3], max: [5, 5, 4] } });

const ENDINGS: Record<string, [CaseRecord, RecordedEvent["reason"]]> = {
  remove: [{ type: "remove_gizmo", owner: OWNER, id: 1 }, "removed"],
  new_mode: [{ ...MOVER.record, mode: "scale" }, "removed"],
  menu: [contexts(MENU), "gate"],
  editor: [editor(RIVAL, true, "ok"), "editor"],
};

export const HANDLE_TESTS: Case[][] = [
  test("look", {
    rules: ["gizmo-look"],
    params: {
      mode: MODES,
      view: { ...VIEWS, head_on: FLAT, distant: new View({ azimuth: -130, elevation: -40, distance: 900 }) },
    },
    records: ({ mode, view }) => [
      blocks(view.block),
      new Rig(view, { mode, space: "local" }, TURNED).record,
      frame(view),
    ],
  }),
  test("lit", {
    rules: ["gizmo-look", "gizmo-pick"],
    params: { mode: MODES },
    records({ mode }) {
      const rig = new Rig(VIEWS.infinite, { mode });
      const [from, to] = [0, 1].map((step) =>
        mode === "rotate" ? rig.onRing([AXES.y, AXES.z], 45 + 30 * step) : rig.pixel([AXES.x, 0.7 + 0.3 * step])
      );
      const shown = frame(rig.view);
      return [...rig.hovers(from, "x"), shown, down(), moveTo(to), shown, up(), moveTo("outside"), shown];
    },
  }),
  test("beside_a_shaft", {
    rules: ["gizmo-pick"],
    params: { pixels: [-6.1, -5.9, 5.9, 6.1], lens: LENSES, distance: [6, 2000] },
    records: ({ pixels, lens, distance }) =>
      new Rig(new View({ ...lens, distance }), { mode: "translate" })
        .hovers([220, 120 + pixels], Math.abs(pixels) < 6 ? "x" : undefined),
  }),
  test("past_the_tip", {
    rules: ["gizmo-pick", "gizmo-look"],
    params: { size: [16, 96, 150], pixels: [5.9, 6.1], distance: [6, 2000] },
    records: ({ size, pixels, distance }) =>
      new Rig(new View({ distance }), { mode: "translate", size })
        .hovers([160 + size + pixels, 120], pixels < 6 ? "x" : undefined),
  }),
  test("over_the_scene", {
    rules: ["gizmo-pick"],
    params: {
      behind: {
        node: batch([BIG_BOX]),
        blocks: { type: "blocks", fill: [{ min: [-5, -5, 3], max: [5, 5, 3], value: 1 }] },
      } satisfies Record<string, CaseRecord>,
    },
    records: ({ behind }) => [behind, ...MOVER.hovers(ON_X, "x")],
  }),
  test("two_gizmos", {
    rules: ["gizmo-pick"],
    params: { rival: { nearer: [0.1, false], further: [0.3, true], level: [0, false] } },
    records({ rival: [height, found] }) {
      const other = { ...MOVER.record, owner: RIVAL, transform: { translation: moved(FLAT.focus, [AXES.y, height]) } };
      return [other, ...MOVER.hovers([220, 118], found ? "x" : undefined)];
    },
  }),
  test("behind_the_camera", {
    rules: ["gizmo-pick"],
    params: { lens: LENSES },
    records({ lens }) {
      const rig = new Rig(new View(lens), { mode: "translate" });
      const behind = { ...rig.record, transform: { translation: moved(rig.view.eye, [AXES.z, 10]) } };
      return [behind, ...rig.hovers([160, 120], undefined).slice(1), frame(rig.view)];
    },
  }),
  test("left_button_only", {
    rules: ["gizmo-pick", "event-click"],
    records() {
      const click: RecordedEvent = { kind: "click", gizmo: 1, handle: "x", button: "left", modifiers: [] };
      const clicked = takes([MOVER.edge("press", "x"), MOVER.edge("release", "x"), click]);
      return [...MOVER.hovers(ON_X, "x"), down("right"), up("right"), takes([]), down(), up(), clicked];
    },
  }),
  // The gizmo is large, so that the short image of the axis clears the centre handle.
  test("axis_end_on", {
    rules: ["gizmo-stable"],
    params: { degrees: [0, 9.9, 10.1] },
    records({ degrees }) {
      const view = new View({ orthoHeight: 120, distance: 200, azimuth: degrees });
      const rig = new Rig(view, { mode: "translate", size: 300 });
      const found: Handle | undefined = degrees === 0 ? "view" : degrees > 10 ? "z" : undefined;
      return [...rig.hovers(rig.pixel([AXES.z, 0.95]), found), frame(rig.view)];
    },
  }),
  test("plane_edge_on", {
    rules: ["gizmo-stable"],
    params: { degrees: [9.9, 10.1] },
    records({ degrees }) {
      const rig = new Rig(new View({ orthoHeight: 12, azimuth: degrees }), { mode: "translate", size: 200 });
      return rig.hovers(rig.pixel([AXES.y, 0.45], [AXES.z, 0.5]), degrees > 10 ? "yz" : undefined);
    },
  }),
  test("ring_edge_on", {
    rules: ["gizmo-stable", "gizmo-rotate"],
    params: { lens: LENSES, elevation: [0, 19], pixels: [-200, 48] },
    records({ lens, elevation, pixels }) {
      const rig = new Rig(new View({ ...lens, elevation, distance: 30 }), { mode: "rotate" });
      const [x, y] = rig.onRing([AXES.z, AXES.x], 25);
      const rolled = rig.rotated("y", AXES.y, pixels / 96 * 180 / Math.PI);
      return [...rig.grabs([x, y], "y"), moveTo([x + pixels, y + 13]), takes([rolled])];
    },
  }),
  test("ring_centre", {
    rules: ["gizmo-stable", "gizmo-rotate"],
    params: { radius: [0.049, 0.051] },
    records({ radius }) {
      const rig = new Rig(FLAT, { mode: "rotate" });
      const [from, to] = [rig.onRing([AXES.x, AXES.y], 45), rig.onRing([AXES.x, AXES.y], 135, radius)];
      return [...rig.grabs(from, "z"), moveTo(to), takes(radius < 0.05 ? [] : [rig.rotated("z", AXES.z, 90)])];
    },
  }),
  test("toward_the_horizon", {
    rules: ["gizmo-stable", "gizmo-translate"],
    params: { handle: ["z", "zx"], degrees_below: [-5, 0, 1.9, 2.1] },
    records({ handle, degrees_below }) {
      const rig = new Rig(new View({ elevation: 20 }), { mode: "translate" });
      const side = handle === "z" ? 0 : 0.45;
      const [cos, sin] = cosSin(degrees_below);
      const to = rig.view.pixelOf(moved(rig.view.eye, [AXES.z, -cos], [AXES.y, -sin]));
      const [, height, depth] = moved([0, 0, 0], [rig.view.back, 10]);
      const ahead = depth - height * cos / sin - 0.45 * rig.unit;
      const drag = rig.translated(handle, [AXES.z, ahead], [AXES.x, -side * rig.unit]);
      const from = rig.pixel([AXES.z, 0.45], [AXES.x, side]);
      return [...rig.grabs(from, handle), moveTo(to), takes(degrees_below > 2 ? [drag] : [])];
    },
  }),
  test("cancelled", {
    rules: ["capture-cancel", "gizmo-translate"],
    params: { by: ENDINGS },
    records({ by: [ending, reason] }) {
      const cancel: RecordedEvent = { ...LEAVES_X, kind: "cancel", button: "left", reason, transform: MOVER.pose };
      const events = takes([MOVER.translated("x", [AXES.x, 2]), cancel, LEAVES_X]);
      return [...MOVER.grabs(ON_X, "x"), moveTo([260, 120]), ending, events, frame(FLAT)];
    },
  }),
];
