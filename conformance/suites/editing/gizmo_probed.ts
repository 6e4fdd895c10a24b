/** A gizmo's pixels, worked out from the manual. It is seen head-on, 100 px long, with its centre at 160, 120. */
import { type Case, type CaseFrame, test } from "../../case.ts";
import { has, type Probe } from "../../probe.ts";
import { BLACK } from "../kit/colors.ts";
import { clear } from "../kit/probed.ts";
import { MODES, Rig } from "./gizmo_rig.ts";
import { frame } from "./steps.ts";
import { FLAT } from "./views.ts";

const [X, Y, Z, VIEW, HOVERED] = ["#f0475a", "#7ed321", "#3d8bfd", "#e8e8e8", "#ffe14d"];

// deno-fmt-ignore
const SHAFTS = [
  has("the x axis", X, [182, 120], [238, 120]),
  has("the y axis", Y, [160, 98], [160, 42]),
  has("the xy plane's edge", Z, [190, 77], [214, 77], [202, 65], [202, 89]),
  has("the centre's edge", VIEW, [153, 120], [166, 120]),
  clear([175, 120], [210, 124], [186, 77], [219, 77], [130, 120], [160, 150]),
];

// deno-fmt-ignore
const PROBES: Record<"translate" | "rotate" | "scale", Probe[]> = {
  translate: [...SHAFTS, has("the x axis's cone", X, [242, 115], [255, 120]), clear([257, 114], [264, 120])],
  scale: [...SHAFTS, has("the x axis's cube", X, [243, 116], [249, 123]), clear([245, 110], [264, 120])],
  rotate: [has("the z ring", Z, [230, 49], [89, 190]), has("the view ring", VIEW, [255, 47], [64, 192]), clear([225, 54], [237, 42], [250, 29])],
};

const shown = (probes: Probe[]): CaseFrame => ({ ...frame(FLAT), background: BLACK, probes });

export const PROBED_GIZMOS: Case[][] = [
  test("probed", {
    rules: ["gizmo-look"],
    params: { mode: MODES },
    records: ({ mode }) => [new Rig(FLAT, { mode, size: 100 }).record, shown(PROBES[mode])],
  }),
  test("probed_hover", {
    rules: ["gizmo-look", "gizmo-pick"],
    records: () => [
      ...new Rig(FLAT, { mode: "translate", size: 100 }).hovers([220, 120], "x"),
      shown([has("the hovered axis", HOVERED, [182, 120]), has("the y axis", Y, [160, 98])]),
    ],
  }),
];
