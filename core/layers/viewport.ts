import type { Client } from "../client.ts";
import type { FrameRecord } from "../format/frame.ts";
import type { ViewportRecord } from "../format/viewport.ts";
import type { ImmediateContent } from "../frame/frame.ts";
import type { Camera } from "../math/camera.ts";
import { APPLIED, type Outcome } from "../outcome.ts";
import { compareLayers } from "../scene/order.ts";

/** The layers, and the meshes and settings that they draw from. */
export class Viewport {
  constructor(readonly client: Client) {}

  /** Forgets what records have set. Layers that a program registered stay. */
  reset(): void {}

  apply(_record: ViewportRecord): Outcome {
    return APPLIED;
  }

  /** Runs the layers for one frame. */
  emit(frame: FrameRecord, _camera: Camera): ImmediateContent {
    const layers = Object.entries(frame.layers ?? {}).map(([name, items]) => ({ name, items, lookIsGuessed: false }));
    return { layers: layers.sort((a, b) => compareLayers(a.name, b.name)), solids: [], findings: [] };
  }

  snapshot(): Iterable<ViewportRecord> {
    return [];
  }
}
