import type { Suite } from "../case.ts";
import { icons, labels } from "./sprites/mod.ts";

/** Every built-in suite, in the order in which they run. */
export const SUITES: readonly Suite[] = [icons, labels];
