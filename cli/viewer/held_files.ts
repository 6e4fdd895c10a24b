import type { HeldFiles } from "./protocol.ts";

/**
 * Answers each `fetch` of this page or worker from the files that a shared page holds. It replaces the global function,
 * because HarfBuzz fetches its WebAssembly by itself.
 */
export function fetchFrom(held: HeldFiles): void {
  globalThis.fetch = (address) => {
    const file = held.get(String(address).split("/").at(-1)!)!;
    const body = file.stream().pipeThrough(new DecompressionStream("gzip"));
    return Promise.resolve(new Response(body, { headers: { "content-type": file.type } }));
  };
}
