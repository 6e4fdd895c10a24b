import type { Suite } from "../case.ts";

/** Every built-in suite, in the order in which they run. */
export const SUITES: readonly Suite[] = [];
