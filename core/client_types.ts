/** The layers take any host, so that they need not import `Client`. These are their types for a `Client`. */
import type { Client } from "./client.ts";
import type * as debugViz from "./render/layers/debug_viz.ts";
import type * as layer from "./render/layers/layer.ts";
import type * as registry from "./render/layers/registry.ts";

/** The layers, and the meshes and settings that they draw from. */
export type Viewport = Client["viewport"];
/** Every layer of a client. */
export type LayerRegistry = registry.LayerRegistry<Client>;
/** A program's layer. It runs once a frame, and must emit before it returns. */
export type LayerCallback = layer.LayerCallback<Client>;
/** What a program's layer may read while it draws one frame. */
export type LayerView = layer.FrameView & layer.Surroundings<Client>;
/** Gathers all providers into one batch on each edit-mode tick. */
export type DebugViz = debugViz.DebugViz<Client>;
/** Appends world-space geometry to the shared batch, once a tick. */
export type Provider = layer.Provider<Client>;
/** What a provider may read on one edit-mode tick. */
export type Tick = layer.Tick<Client>;
