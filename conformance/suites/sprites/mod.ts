export { icons } from "./icons.ts";
export { labels } from "./labels.ts";
export { planes } from "./planes.ts";
export { scripts } from "./scripts.ts";
