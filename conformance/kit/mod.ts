/**
 * The kit for JavaScript engines. It keeps the scene and speaks the target protocol, so that an adapter is only its
 * drawing and picking. It runs in Deno, Node and browsers.
 *
 * @module
 */
export type { Draw, Engine, EngineCamera, EngineFrame, EngineRay, PickableBox, Pose, Unsupported } from "./engine.ts";
export { flipRows } from "./flip_rows.ts";
export { serveEngine, serveEngineInPage } from "./serve.ts";
