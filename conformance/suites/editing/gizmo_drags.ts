import type { Vec3 } from "../../../core/format/types.ts";
import { type Case, test } from "../../case.ts";
import { AXES, sum } from "../kit/vectors.ts";
import { LEAVES_X, MODES, MOVER, ON_X, Rig, RING_PLANES, TURNED } from "./gizmo_rig.ts";
import { down, drain, frame, input, moveTo, takes, up } from "./steps.ts";
import { FLAT, type Pixel, View, VIEWS } from "./views.ts";

const NAMES = ["x", "y", "z"] as const;
const PLANES = { yz: ["y", "z"], zx: ["z", "x"], xy: ["x", "y"] } as const;
const PLANE_NAMES = ["yz", "zx", "xy"] as const;
const TURNED_AXES = { x: AXES.y, y: AXES.z, z: AXES.x };
const SPACES = ["world", "local"] as const;

/** `to`, moved at right angles to the line on screen that leads to it from `from`. */
function astray(from: Pixel, to: Pixel, pixels: number): Pixel {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return [to[0] - dy * pixels / Math.hypot(dx, dy), to[1] + dx * pixels / Math.hypot(dx, dy)];
}

/** A handle, the scale before, the travel in gizmo lengths, and the scale after. */
const FROM_ZERO: Record<string, ["x" | "view", Vec3, number, Vec3]> = {
  axis: ["x", [0, 2, 0], 0.5, [0.5, 2, 0]],
  all: ["view", [0, 0, 0], 1, [1, 1, 1]],
  inward: ["x", [0, 1, 1], -0.5, [0, 1, 1]],
  flat: ["view", [1, 0, 2], 1, [2, 0, 4]],
};

export const DRAG_TESTS: Case[][] = [
  test("along_an_axis", {
    rules: ["gizmo-translate"],
    params: { view: VIEWS, axis: NAMES, blocks: [-9, 0.01, 2.5], astray: [0, 40] },
    records({ view, axis, blocks, astray: pixels }) {
      const rig = new Rig(view, { mode: "translate" });
      const [from, to] = [0.7, 0.7 + blocks / rig.unit].map((along) => rig.pixel([AXES[axis], along]));
      const drag = rig.translated(axis, [AXES[axis], blocks]);
      const release = rig.edge("release", axis, drag.transform!);
      return [...rig.grabs(from, axis), moveTo(astray(from, to, pixels)), takes([drag]), moveTo("outside"), up()]
        .concat(takes([release, { kind: "leave", gizmo: 1, handle: axis }]));
    },
  }),
  test("in_a_plane", {
    rules: ["gizmo-translate"],
    params: { view: VIEWS, plane: [...PLANE_NAMES, "view"] },
    records({ view, plane }) {
      const rig = new Rig(view, { mode: "translate" });
      const [u, v] = plane === "view" ? [view.right, view.up] : PLANES[plane].map((name) => AXES[name]);
      const at = plane === "view" ? 0.03 : 0.45;
      const to = rig.pixel([u, at + 1.5 / rig.unit], [v, at - 2.25 / rig.unit]);
      const drag = rig.translated(plane, [u, 1.5], [v, -2.25]);
      return [...rig.grabs(rig.pixel([u, at], [v, at]), plane), moveTo(to), takes([drag])];
    },
  }),
  test("carried_by_the_camera", {
    rules: ["gizmo-translate", "pointer-camera"],
    params: { view: VIEWS },
    records({ view }) {
      const rig = new Rig(view, { mode: "translate" });
      const higher = new View({ ...view.options, block: sum(view.block, AXES.y, 3) });
      const still = [frame(view), takes([])];
      return [
        ...rig.grabs(rig.pixel([AXES.y, 0.7]), "y"),
        ...still,
        frame(higher),
        takes([rig.translated("y", [AXES.y, 3])]),
      ];
    },
  }),
  test("sent_again", {
    rules: ["gizmo-translate"],
    records() {
      const [first, second] = [1, 2].map((blocks) => MOVER.translated("x", [AXES.x, blocks]));
      const again = { ...MOVER.record, transform: first.transform };
      return [
        ...MOVER.grabs(ON_X, "x"),
        moveTo([240, 120]),
        takes([first]),
        again,
        moveTo([260, 120]),
        takes([second]),
      ];
    },
  }),
  test("round_a_ring", {
    rules: ["gizmo-rotate"],
    params: { view: VIEWS, axis: NAMES, degrees: [-100, 0.5, 170, 400] },
    records({ view, axis, degrees }) {
      const rig = new Rig(view, { mode: "rotate" });
      const plane = RING_PLANES[axis].map((name) => AXES[name]);
      const path = [1, 2, 3, 4].map((quarter) => moveTo(rig.onRing(plane, 45 + degrees * quarter / 4, 0.7)));
      return [...rig.grabs(rig.onRing(plane, 45), axis), ...path, takes([rig.rotated(axis, AXES[axis], degrees)])];
    },
  }),
  test("round_the_view", {
    rules: ["gizmo-rotate"],
    params: { view: VIEWS, degrees: [-60, 120] },
    records({ view, degrees }) {
      const rig = new Rig(view, { mode: "rotate" }, TURNED);
      const [from, to] = [10, 10 + degrees].map((angle) => rig.onRing([view.right, view.up], angle, 1.2));
      return [...rig.grabs(from, "view"), moveTo(to), takes([rig.rotated("view", view.back, degrees)])];
    },
  }),
  test("scale", {
    rules: ["gizmo-scale"],
    params: { view: VIEWS, handle: [...NAMES, ...PLANE_NAMES, "view"], lengths: [-1.5, -0.5, 0.25] },
    records({ view, handle, lengths }) {
      const rig = new Rig(view, { mode: "scale" });
      const ways = handle === "view"
        ? [view.right, view.up]
        : NAMES.filter((name) => handle.includes(name)).map((name) => AXES[name]);
      const at = handle === "view" ? 0 : ways.length === 1 ? 0.7 : 0.45;
      const [from, to] = [at, at + lengths / Math.sqrt(ways.length)]
        .map((along) => rig.pixel(...ways.map((way) => [way, along] as const)));
      return [...rig.grabs(from, handle), moveTo(to), takes([rig.scaled(handle, lengths < -1 ? 0.01 : 1 + lengths)])];
    },
  }),
  test("scale_from_zero", {
    rules: ["gizmo-scale"],
    params: { is: FROM_ZERO },
    records({ is: [handle, before, lengths, after] }) {
      const rig = new Rig(FLAT, { mode: "scale" }, undefined, before);
      const [from, to] = [0, lengths].map((travel) =>
        handle === "x"
          ? rig.pixel([AXES.x, 0.7 + travel])
          : rig.pixel([AXES.x, travel * Math.SQRT1_2], [AXES.y, travel * Math.SQRT1_2])
      );
      const drag = rig.dragged(handle, { scale: after }, { factor: 1 + lengths });
      return [...rig.grabs(from, handle), moveTo(to), takes([drag])];
    },
  }),
  test("moved_but_unchanged", {
    rules: ["event-click", "gizmo-snap"],
    records() {
      const rig = new Rig(FLAT, { mode: "translate", snap: 10 });
      return [...rig.grabs([200, 120], "x"), moveTo(ON_X), up(), takes([rig.edge("release", "x")])];
    },
  }),
  test("release_lost", {
    rules: ["release-lost"],
    records: () => [
      ...MOVER.grabs(ON_X, "x"),
      moveTo([40, 40]),
      drain(),
      down(),
      up(),
      takes([{ ...LEAVES_X, kind: "cancel", button: "left", reason: "lost", transform: MOVER.pose }, LEAVES_X]),
      frame(FLAT),
    ],
  }),
  test("orbit_over", {
    rules: ["hover-held", "gizmo-look"],
    records: () => [...MOVER.hovers([40, 40], undefined), down(), moveTo(ON_X), takes([]), frame(FLAT)],
  }),
  test("space", {
    rules: ["gizmo-space"],
    params: { mode: MODES, space: SPACES, axis: NAMES },
    records({ mode, space, axis }) {
      const rig = new Rig(VIEWS.infinite, { mode, space }, TURNED);
      const axes = space === "local" || mode === "scale" ? TURNED_AXES : AXES;
      if (mode === "rotate") {
        const [from, to] = [45, 75].map((angle) => rig.onRing(RING_PLANES[axis].map((name) => axes[name]), angle));
        return [...rig.grabs(from, axis), moveTo(to), input({}), takes([rig.rotated(axis, axes[axis], 30)])];
      }
      const drag = mode === "scale" ? rig.scaled(axis, 1.25) : rig.translated(axis, [axes[axis], 0.25 * rig.unit]);
      return [...rig.grabs(rig.pixel([axes[axis], 0.7]), axis), moveTo(rig.pixel([axes[axis], 0.95])), takes([drag])];
    },
  }),
  test("snap", {
    rules: ["gizmo-snap"],
    params: {
      mode: MODES,
      view: { near: VIEWS.infinite, far_out: VIEWS.far_out },
      steps: [-1.51, -1.49, -0.49, 0.49, 0.51, 2.49],
    },
    records({ mode, view, steps }) {
      const snap = { translate: 1, rotate: 15, scale: 0.25 }[mode];
      const rig = new Rig(view, { mode, snap });
      const amount = Math.round(steps) * snap;
      const [from, to] = [0, steps * snap].map((travel) =>
        mode === "rotate"
          ? rig.onRing([AXES.y, AXES.z], 40 + travel)
          : rig.pixel([AXES.x, 0.7 + travel / (mode === "scale" ? 1 : rig.unit)])
      );
      const drag = {
        translate: rig.translated("x", [AXES.x, amount]),
        rotate: rig.rotated("x", AXES.x, amount),
        scale: rig.scaled("x", 1 + amount),
      }[mode];
      return [...rig.grabs(from, "x"), moveTo(to), takes(amount === 0 ? [] : [drag])];
    },
  }),
  test("least_snapped_scale", {
    rules: ["gizmo-snap", "gizmo-scale"],
    records() {
      const rig = new Rig(FLAT, { mode: "scale", snap: 0.25 });
      return [...rig.grabs(ON_X, "x"), moveTo([20, 120]), takes([rig.scaled("x", 0.25)])];
    },
  }),
];
