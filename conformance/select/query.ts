/** Queries, in the manner of the WebGPU CTS. Any case's name is a query that selects that case. */

/**
 * Makes the test for a query: a suite (`caps`), a test (`caps/square`), or a test and some of its parameters in any
 * order (`caps/square:width=4`). `*` stands for any text.
 */
export function matcherOf(query: string): (name: string) => boolean {
  const [path, params] = partsOf(query);
  const wanted = path.replace(/\/+$/, "");
  const [start] = wanted.split("*", 1);
  return (name) => {
    if (!name.startsWith(start)) return false;
    if (name === query) return true;
    const [ownPath, ownParams] = partsOf(name);
    return (fits(wanted, ownPath) || fits(`${wanted}/*`, ownPath)) &&
      params.every((param) => param === "*" || ownParams.some((own) => fits(param, own)));
  };
}

/** The suite that a name or a query starts with. */
export function suiteOf(name: string): string {
  return name.split(/[/:]/, 1)[0];
}

/** A name or a query without its parameters. */
export function testOf(name: string): string {
  return partsOf(name)[0];
}

/** The `param=value` parts of a name. */
export function paramsOf(name: string): string[] {
  return partsOf(name)[1];
}

function partsOf(name: string): [path: string, params: string[]] {
  const colon = name.indexOf(":");
  return colon < 0 ? [name, []] : [name.slice(0, colon), name.slice(colon + 1).split(";").filter(Boolean)];
}

function fits(pattern: string, text: string): boolean {
  if (!pattern.includes("*")) return pattern === text;
  const [first, ...middle] = pattern.split("*");
  const last = middle.pop() ?? "";
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const piece of middle) {
    const found = text.indexOf(piece, from);
    if (found < 0) return false;
    from = found + piece.length;
  }
  return text.length - last.length >= from && text.endsWith(last);
}
