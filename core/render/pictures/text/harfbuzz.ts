/**
 * Importing this compiles HarfBuzz, so it is imported late. The npm package has another file in its place, with the
 * WebAssembly inside: see `packaging/build/harfbuzz.ts`.
 */
export const harfBuzz: Promise<typeof import("harfbuzzjs")> = import("harfbuzzjs");
