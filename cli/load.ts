/**
 * Imports a module by its path from `cli/`. Deno reads, before it starts, every module that a literal import leads to,
 * at a fifth of a millisecond each. It cannot see through this one.
 */
export function load<Module>(path: string): Promise<Module> {
  return import(new URL(path, import.meta.url).href);
}
