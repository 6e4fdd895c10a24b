/** The warnings that every client gives. Those that follow an owner over time are in `owner_lint.ts`. */
import { EVENT_QUEUE_CAPACITY, type PointerInput } from "../../format/records/editing.ts";
import type { CameraSpec, EntitiesRecord, RecordedEvents } from "../../format/types.ts";
import type { EditingState } from "../editing/editing_state.ts";
import type { Entities } from "../world/entities.ts";
import { type Finding, findingsIn, warningAt } from "../../base/finding.ts";
import { exceeds, RESOURCES, type Usage } from "../scene/usage.ts";
import type { Settings } from "../scene/settings.ts";
import { type Theme, UNKNOWN_TOKEN_COLOR } from "../scene/theme.ts";
import { foldName } from "../../base/nearest_name.ts";
import { isPlatformOwner } from "../scene/order.ts";
import { CLIP_HELP } from "../refusals/cameras.ts";
import { depthGrows } from "../../format/create_camera.ts";
import { flipsY } from "../../format/projection.ts";

/** A usual engine's budget. Passing it is only a warning: an engine's real one is known from its header alone. */
const USUAL_BUDGET: Usage = { nodes: 4096, segments: 65_536, triangles: 65_536 };

/** Words each warning, and remembers those that are given only once. */
export class Warnings {
  readonly #told = new Set<string>();

  /** Once a name. */
  unknownToken(token: string, theme: Theme): Finding | undefined {
    if (!this.#isFirst(`token ${foldName(token)}`)) return undefined;
    const message = `token "${token}" is not defined, so it draws ${UNKNOWN_TOKEN_COLOR}`;
    return warningAt([], "unknown-token", message, theme.helpFor(token));
  }

  /** Once an owner, for a resource that the header sets no limit on. */
  unusualUsage(owner: string, usage: Usage, { budget }: Settings): Finding | undefined {
    if (!exceeds(usage, USUAL_BUDGET)) return undefined;
    const resource = RESOURCES.find((each) => usage[each] > USUAL_BUDGET[each] && budget[each] == null);
    if (!resource || isPlatformOwner(owner) || !this.#isFirst(`usage ${owner}`)) return undefined;
    return warningAt(
      ["ops"],
      "budget",
      `"${owner}" has ${usage[resource]} ${resource}, more than the usual budget of ${USUAL_BUDGET[resource]}; ` +
        `set the engine's own with "budget":{"${resource}":N} in the header or in a --profile file`,
    );
  }

  missingEntities({ remove }: EntitiesRecord, { byId }: Entities): Finding[] {
    const missing = (id: number) =>
      byId.has(id) ? undefined : warningAt([], "entity-state", `there is no entity ${id}`);
    return findingsIn("remove", remove, missing);
  }

  /** Once, for a press that reaches nothing because the capture has left something out. */
  lostInput({ edges }: PointerInput, { pointer, knowsRuntime }: EditingState): Finding | undefined {
    const { camera, size } = pointer.state;
    if (!edges?.length || (knowsRuntime && camera && size) || !this.#isFirst("input")) return undefined;
    if (!knowsRuntime) {
      const message = "no input runtime has been recorded, so the pointer reads closed and no mod sees this button";
      return warningAt(["edges"], "gate-runtime", message, 'start one with {"type":"input_contexts"}');
    }
    const help = "give `camera` and `size` in this record, or put a frame between it and the first pointer record";
    return warningAt(["edges"], "pointer-camera", "the pointer has no camera yet, so it picks nothing", help);
  }

  droppedEvents(owner: string, { dropped }: RecordedEvents): Finding | undefined {
    if (!dropped) return undefined;
    const message =
      `the queue of "${owner}" holds ${EVENT_QUEUE_CAPACITY} events, and ${dropped} older ones were dropped`;
    return warningAt([], "event-queue", message, "take the events on every tick");
  }

  /** Each once, since every frame has the same projection. */
  *oddProjection(spec: CameraSpec): Generator<Finding> {
    if (!spec.clip && depthGrows(spec) && this.#isFirst("clip")) {
      const message = `this projection's depth grows with distance, so it is read as "clip":"forward"`;
      yield warningAt(["projection"], "camera-clip-guess", message, CLIP_HELP);
    }
    if (flipsY(spec.projection!) && this.#isFirst("upside down")) {
      const help = "clip space has +Y up here; for Vulkan's, negate the projection's numbers 1, 5, 9 and 13";
      yield warningAt(["projection"], "camera-upside-down", "this projection turns the picture upside down", help);
    }
  }

  #isFirst(subject: string): boolean {
    return !this.#told.has(subject) && Boolean(this.#told.add(subject));
  }
}
