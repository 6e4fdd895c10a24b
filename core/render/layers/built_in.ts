/** The layers that every viewport has. */
import type { OverlayFlags } from "../../format/types.ts";
import { builtInDebugViz, DEBUG_VIZ_LAYER } from "./debug/providers.ts";
import { grid } from "./guides/grid.ts";
import { cameraIndicators, lightIndicators } from "./guides/indicators.ts";
import { axisNavigator } from "./guides/navigator.ts";
import type { BuiltInLayer } from "./layer.ts";
import { bounds, normals, outline, selection, skeleton, wireframe } from "./meshes/overlays.ts";
import { aiOverlay } from "./platform/ai.ts";
import { chunkBorders, cursorHighlight } from "./platform/blocks.ts";
import { hitboxes } from "./platform/hitboxes.ts";
import { telegraphs } from "./platform/telegraphs.ts";

type OverlayKey = keyof OverlayFlags;

/** The slot of each built-in overlay. */
export const OverlaySlot = { wireframe: 0, normals: 1, bounds: 2, selection: 3, outline: 4, skeleton: 5 } as const;

/** In the order of their slots. */
export const BUILT_IN_OVERLAYS = Object.entries({ wireframe, normals, bounds, selection, outline, skeleton }).map((
  [key, draw],
) => ({ key: key as OverlayKey, name: `viewport:${key}`, draw }));

/** Each runs for every frame, and draws when its data or its display setting asks it to. */
export const SLOTLESS_LAYERS: ReadonlyMap<string, BuiltInLayer> = new Map<string, BuiltInLayer>([
  ["manifold:cursor_highlight", cursorHighlight],
  ["manifold:chunk_borders", chunkBorders],
  ["manifold:anim_hitboxes", hitboxes],
  ["manifold:telegraphs", telegraphs],
  ["manifold:ai_overlay", aiOverlay],
  [DEBUG_VIZ_LAYER, builtInDebugViz],
  ["viewport:gizmos", ({ editing, camera }) => ({ items: editing.gizmoDrawables(camera) })],
  ["viewport:grid", grid],
  ["viewport:lights", lightIndicators],
  ["viewport:cameras", cameraIndicators],
  ["viewport:axis_navigator", axisNavigator],
]);
