import type { Drawable } from "../../state/scene/drawable.ts";
import { packPages, type Page, refill } from "./page.ts";
import type { PackContext } from "./rows.ts";
import { type Slot, slotOf } from "./slot.ts";

interface Section {
  readonly slots: Slot[];
  pages: Page[];
}

/**
 * The pages of a list that is given whole each frame: a layer's items, or the backdrop's solids. A stretch of the list
 * that has the same shapes as in the last frame keeps its pages, and only its rows are written.
 */
export class ListedPages {
  #sections: Section[] = [];

  /** A new stretch is cut once it has `sectionUnits`, so that a later change to a part of it repacks only that. */
  constructor(readonly sectionUnits = Infinity) {}

  get pages(): Page[] {
    return this.#sections.flatMap((section) => section.pages);
  }

  update(items: readonly Drawable[], spare: Page[], context: PackContext): void {
    const unused = new Set(this.#sections);
    const byFirstShape = new Map(this.#sections.map((section) => [section.slots[0].shape, section]));
    const sections: Section[] = [];
    let room = 0;
    for (let at = 0; at < items.length;) {
      const old = byFirstShape.get(items[at].shape);
      if (old) byFirstShape.delete(items[at].shape);
      if (old?.slots.every((slot, index) => at + index < items.length && slot.fits(items[at + index]))) {
        for (const slot of old.slots) refill(slot, items[at++], context);
        unused.delete(old);
        sections.push(old);
        room = 0;
        continue;
      }
      if (room <= 0) {
        sections.push({ slots: [], pages: [] });
        room = this.sectionUnits;
      }
      const slot = slotOf(items[at++], context.look);
      sections[sections.length - 1].slots.push(slot);
      room -= slot.units;
    }
    // First in line, so that a list of a steady size gets back the memory that it had.
    spare.unshift(...[...unused].flatMap((section) => section.pages));
    for (const section of sections) {
      if (section.pages.length === 0) section.pages = packPages(section.slots, spare, context);
    }
    this.#sections = sections;
  }
}
