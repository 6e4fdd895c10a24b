/// <reference lib="dom" />

/** Runs the HTML report's filter. Its source is put into the page, so it can use nothing from outside itself. */
export function startFilter(): void {
  const search = document.querySelector<HTMLInputElement>("#filter")!;
  const all = (within: ParentNode, selector: string): HTMLDetailsElement[] =>
    Array.from(within.querySelectorAll(selector));
  const groups = all(document, ".group");
  /** The groups that were open when filtering began. */
  let wereOpen: Set<Element> | undefined;

  /** Each word, or parameter, must be found in the case's name, its rule or a cause's, or be one of its tags. */
  function testOf(text: string): (item: HTMLElement) => boolean {
    const words = text.toLowerCase().split(/[\s:;'"]+/).filter(Boolean);
    const holds = (within: string, word: string): boolean => {
      let from = 0;
      return word.split("*").every((piece) => (from = within.indexOf(piece, from)) >= 0 && (from += piece.length) >= 0);
    };
    return ({ dataset: { name = "", rules = "", tags = "" } }) => {
      const texts = [name.toLowerCase(), ...rules.split(" ")];
      return words.every((word) => tags.split(" ").includes(word) || texts.some((each) => holds(each, word)));
    };
  }

  function filter(): void {
    const text = search.value.trim();
    const matches = testOf(text);
    const shown = new Set<string | undefined>();
    wereOpen ??= new Set(groups.filter(({ open }) => open));
    for (const group of groups) {
      const items = all(group, "[data-name]");
      for (const item of items) item.hidden = !matches(item);
      const kept = items.filter(({ hidden }) => !hidden);
      for (const { dataset } of kept) shown.add(dataset.name);
      group.querySelector(".count")!.textContent = text ? `${kept.length} of ${items.length}` : `${items.length}`;
      group.hidden = kept.length === 0;
      group.open = text ? kept.length > 0 : wereOpen.has(group);
    }
    for (const section of all(document, ".groups")) {
      section.hidden = all(section, ".group").every(({ hidden }) => hidden);
    }
    const found = shown.size === 0
      ? "No case matches."
      : shown.size === 1
      ? "1 case matches."
      : `${shown.size} cases match.`;
    document.querySelector("#matches")!.textContent = text && found;
    if (!text) wereOpen = undefined;
  }

  search.oninput = filter;
  for (const link of all(document, "[data-filter]")) {
    link.onclick = () => {
      search.value = link.dataset.filter!;
      filter();
    };
  }
  for (const link of all(document, "a[href^='#cause-']")) {
    link.onclick = () => void (all(document, link.getAttribute("href")!)[0].open = true);
  }
}
