import type { Client } from "../client.ts";
import type { EditingRecord } from "../format/editing.ts";
import type { FrameRecord } from "../format/frame.ts";
import type { Vec3 } from "../format/values.ts";
import type { Camera } from "../math/camera.ts";
import { APPLIED, type Outcome } from "../outcome.ts";
import type { Drawable } from "../scene/drawable.ts";

/** The pointer, its events and the gizmos. */
export class Editor {
  constructor(readonly client: Client) {}

  apply(_record: EditingRecord): Outcome {
    return APPLIED;
  }

  /** Follows a batch that was applied. */
  sceneChanged(_owner: string): void {}

  /** Follows a frame record. */
  frameShown(_frame: FrameRecord): void {}

  /** The block that the cursor highlight marks in a frame that names none. */
  highlightedBlock(): Vec3 | undefined {
    return undefined;
  }

  gizmoDrawables(_camera: Camera): readonly Drawable[] {
    return [];
  }

  snapshot(): Iterable<EditingRecord> {
    return [];
  }
}
