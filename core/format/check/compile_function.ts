/** Makes functions from source text, which is how the declaration becomes fast code. */

/** Gives the name by which a function's source can use a value. */
export type Use = (value: unknown) => string;

/** `write` gives a function's source, which may also use what is `shared`, by its key. */
export function compileFunction<Made>(write: (use: Use) => string, shared: object = {}): Made {
  const names = new Map(Object.entries(shared).map(([name, value]): [unknown, string] => [value, name]));
  const source = write((value) => names.get(value) ?? names.set(value, `used${names.size}`).get(value)!);
  // As constants, so that the optimiser builds them into the code.
  return new Function("used", `const [${[...names.values()]}] = used; return (${source});`)([...names.keys()]);
}

/** An expression for a function that is compiled on its first call. A file uses few of the format's parts. */
export function whenMet(make: () => unknown, use: Use): string {
  const holder = use({ make, made: undefined });
  return `(${holder}.made ??= ${holder}.make())`;
}
