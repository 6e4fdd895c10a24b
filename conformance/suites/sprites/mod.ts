export { icons } from "./icons.ts";
export { labels } from "./labels.ts";
