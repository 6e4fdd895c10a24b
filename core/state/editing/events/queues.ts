import { getOrMake } from "../../../base/get_or_make.ts";
import { EVENT_QUEUE_CAPACITY } from "../../../format/records/editing.ts";
import type { PointerStateRecord, RecordedEvent, RecordedEvents } from "../../../format/types.ts";

/** Each owner's waiting events. A full queue loses its oldest, so the end of a gesture always arrives. */
export class EventQueues {
  readonly #queues = new Map<string, { events: RecordedEvent[]; dropped: number }>();

  constructor(saved: PointerStateRecord["queues"]) {
    for (const { owner, events, dropped } of saved) {
      this.#queues.set(owner, { events: [...events], dropped: dropped ?? 0 });
    }
  }

  push(owner: string, event: RecordedEvent): void {
    const queue = getOrMake(this.#queues, owner, () => ({ events: [], dropped: 0 }));
    const { events } = queue;
    // A drag is measured from its press, so the later one says all that the earlier did.
    if (event.kind === "drag" && events.at(-1)?.kind === "drag") events.pop();
    if (events.push(event) <= EVENT_QUEUE_CAPACITY) return;
    events.shift();
    queue.dropped++;
  }

  take(owner: string): RecordedEvents {
    const queue = this.#queues.get(owner);
    this.#queues.delete(owner);
    return queue ?? { events: [], dropped: 0 };
  }

  snapshot(): PointerStateRecord["queues"] {
    return Array.from(this.#queues, ([owner, queue]) => ({ owner, ...queue }));
  }
}
