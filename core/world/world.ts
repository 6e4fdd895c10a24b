import type { WorldRecord } from "../format/world.ts";
import { APPLIED, type Outcome } from "../outcome.ts";
import type { Drawable } from "../scene/drawable.ts";
import type { Settings } from "../scene/settings.ts";

/** The recorded blocks. */
export class World {
  constructor(readonly settings: Settings) {}

  apply(_record: WorldRecord): Outcome {
    return APPLIED;
  }

  /** What the backdrop draws: faces, with an opaque `style.fill`. Unchanged parts keep their identity. */
  solids(): readonly Drawable[] {
    return [];
  }

  snapshot(): Iterable<WorldRecord> {
    return [];
  }
}
