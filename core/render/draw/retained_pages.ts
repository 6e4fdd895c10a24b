/**
 * The pages of a range of retained nodes. The range is cut into small sections, so that creating or removing a node
 * repacks its neighbours only, and moving one rewrites its row.
 */
import type { OverlayNode } from "../../state/scene/node.ts";
import { compareNodes } from "../../state/scene/order.ts";
import { packPages, type Page, refill } from "./page.ts";
import { type PackContext, writePose } from "./rows.ts";
import { type Slot, slotOf } from "./slot.ts";
import type { IsUnseen } from "./unseen.ts";
import { lastWhere } from "../../base/bisect.ts";

/** A section holds about this many primitives. Smaller ones repack sooner, and each costs a few draw calls a frame. */
const SECTION_WEIGHT = 16_384;
/** What a node weighs besides its primitives. */
const NODE_WEIGHT = 16;

interface Section {
  /** Nodes from this one on, in drawing order, belong here. It may since have been removed. */
  readonly start: OverlayNode;
  readonly nodes: OverlayNode[];
  readonly weight: number;
  readonly pages: Page[];
  isStale: boolean;
}

function isDrawn(node: OverlayNode): boolean {
  return node.live && node.visible;
}

function weightOf({ segments, triangles }: OverlayNode): number {
  return NODE_WEIGHT + segments + triangles;
}

export class RetainedPages {
  #sections: Section[] = [];
  /** A node that is waiting for its section to be repacked has no slot. */
  readonly #slots = new Map<OverlayNode, Slot | undefined>();
  /** Nodes that are in no section until they come into sight. */
  readonly #unseen = new Set<OverlayNode>();

  /** It holds the nodes that are drawn before the layers, or else those after them. */
  constructor(readonly isBelow: boolean) {}

  get pages(): Page[] {
    return this.#sections.flatMap((section) => section.pages);
  }

  update(changed: readonly OverlayNode[], spare: Page[], context: PackContext, isUnseen: IsUnseen): void {
    const noLongerUnseen = [...this.#unseen].filter((node) => !isDrawn(node) || !isUnseen(node));
    for (const node of noLongerUnseen) this.#unseen.delete(node);
    let isStale = false;
    for (const node of noLongerUnseen.length > 0 ? changed.concat(noLongerUnseen) : changed) {
      if (node.order < 0 !== this.isBelow) continue;
      const slot = this.#slots.get(node);
      // Most changes are moves.
      if (slot && isDrawn(node) && node.shape === slot.shape && node.style === slot.style) {
        for (let each: Slot | undefined = slot; each; each = each.next) writePose(each, context.anchor);
      } else if (slot && isDrawn(node) && slot.fits(node)) refill(slot, node, context);
      else if (slot || (isDrawn(node) && !this.#slots.has(node) && !this.#unseen.has(node))) {
        const section = this.#sectionOf(node);
        if (!slot) section.nodes.push(node);
        this.#slots.set(node, undefined);
        isStale = section.isStale = true;
      }
    }
    if (isStale) this.#repack(spare, context, isUnseen);
  }

  #sectionOf(node: OverlayNode): Section {
    const sections = this.#sections;
    if (sections.length === 0) sections.push({ start: node, nodes: [], weight: 0, pages: [], isStale: true });
    return sections[Math.max(0, lastWhere(sections, ({ start }) => compareNodes(start, node) <= 0))];
  }

  #repack(spare: Page[], context: PackContext, isUnseen: IsUnseen): void {
    const old = this.#sections;
    this.#sections = [];
    let loose: OverlayNode[] = [];
    old.forEach((section, index) => {
      // A small section joins a stale neighbour, or removals would leave ever more of them.
      const joins = section.weight < SECTION_WEIGHT / 4 && (old[index - 1]?.isStale || old[index + 1]?.isStale);
      if (!section.isStale && !joins) {
        this.#addSections(loose, spare, context);
        this.#sections.push(section);
        loose = [];
        return;
      }
      spare.push(...section.pages);
      for (const node of section.nodes) {
        if (isDrawn(node) && isUnseen(node)) this.#unseen.add(node);
        if (isDrawn(node) && !this.#unseen.has(node)) loose.push(node);
        else this.#slots.delete(node);
      }
    });
    this.#addSections(loose, spare, context);
  }

  #addSections(loose: OverlayNode[], spare: Page[], context: PackContext): void {
    loose.sort(compareNodes);
    for (let from = 0, to = 0; from < loose.length; from = to) {
      let weight = weightOf(loose[to++]);
      while (to < loose.length && weight + weightOf(loose[to]) <= SECTION_WEIGHT) weight += weightOf(loose[to++]);
      const nodes = loose.slice(from, to);
      const slots = nodes.map((node) => slotOf(node, context.look));
      nodes.forEach((node, index) => this.#slots.set(node, slots[index]));
      this.#sections.push({ start: nodes[0], nodes, weight, pages: packPages(slots, spare, context), isStale: false });
    }
  }
}
