import type { Hit, RaycastRecord, RayQuery } from "../format/raycast.ts";
import type { Outcome } from "../outcome.ts";
import type { Scene } from "../scene/scene.ts";
import type { World } from "../world/world.ts";

/** Casts rays at a world and a scene. */
export class Picker {
  constructor(readonly scene: Scene, readonly world: World) {}

  cast(_query: RayQuery): Hit | null {
    throw new Error("raycasts are not built yet");
  }

  apply(record: RaycastRecord): Outcome {
    return { answer: this.cast(record), applied: true, findings: [] };
  }
}
