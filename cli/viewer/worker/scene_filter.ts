import type { OverlayNode } from "../../../core/state/scene/node.ts";
import { Scene } from "../../../core/state/scene/scene.ts";

/**
 * A scene less some owners. It shares the others' nodes and passes their changes on, so the client's own scene is
 * never touched, and a renderer still uploads only what changed.
 */
export class SceneFilter {
  #latest: { source: Scene; key: string; mark: number; filtered: Scene } | undefined;

  without(source: Scene, hidden: ReadonlySet<string>): Scene {
    const key = JSON.stringify([...hidden]);
    const latest = this.#latest?.source === source && this.#latest.key === key ? this.#latest : undefined;
    const changed: OverlayNode[] | undefined = latest && source.journal.since(latest.mark);
    const filtered = changed ? latest!.filtered : new Scene();
    for (const node of changed ?? []) if (!hidden.has(node.owner)) filtered.journal.add(node);
    filtered.journal.trim(2 * source.usage.nodes);
    for (const [name, owner] of source.owners) if (!hidden.has(name)) filtered.owners.set(name, owner);
    this.#latest = { source, key, mark: source.journal.mark(), filtered };
    return filtered;
  }
}
