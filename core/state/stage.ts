import type {
  DisplaySettings,
  Light,
  OverlayFlags,
  SceneCamera,
  ViewportRecord,
  ViewportSettingsRecord,
} from "../format/records/viewport.ts";
import { cameraFault } from "../format/create_camera.ts";
import { APPLIED, type Outcome, refused } from "./outcome.ts";
import { present } from "./scene/settings.ts";
import { faultsIn, lightFault } from "../render/layers/faults.ts";
import { Meshes } from "./meshes/meshes.ts";

/** The display settings, with the defaults filled in. */
export type Display = { readonly [Key in keyof DisplaySettings]-?: NonNullable<DisplaySettings[Key]> };

const DEFAULT_DISPLAY: Display = {
  wireframe_overlay: false,
  wireframe_color: { linear: [1, 0.6, 0.2, 1] },
  wireframe_opacity: 0.15,
  show_normals: false,
  normal_length: 0.1,
  show_bounds: false,
  selection_color: "#ff8c1a",
  face_select_opacity: 0.35,
  show_outline: false,
  show_skeleton: false,
  show_grid: false,
  grid_spacing: 1,
  show_axis_navigator: false,
  show_lights: true,
  show_cameras: true,
};

/** What records have put in the viewport. A record replaces a list or a set, and never edits it. */
export class Stage {
  readonly meshes = new Meshes();
  /** The switches of the built-in overlays. */
  overlays: Readonly<OverlayFlags> = {};
  display = DEFAULT_DISPLAY;
  /** Object ids. One may name a mesh that comes later. */
  selection: ReadonlySet<number> = new Set();
  lights: readonly Light[] = [];
  cameras: readonly SceneCamera[] = [];
  #givenDisplay: DisplaySettings = {};

  /** Applies a record, entirely or not at all. */
  apply(record: ViewportRecord): Outcome {
    if (record.type !== "viewport") return this.meshes.apply(record);
    const faults = [
      ...faultsIn("lights", record.lights, lightFault),
      ...faultsIn("cameras", record.cameras, cameraFault),
    ];
    if (faults.length > 0) return refused(...faults);
    this.overlays = { ...this.overlays, ...present(record.overlays) };
    this.#givenDisplay = { ...this.#givenDisplay, ...present(record.display) };
    this.display = { ...DEFAULT_DISPLAY, ...this.#givenDisplay } as Display;
    if (record.selection) this.selection = new Set(record.selection);
    this.lights = record.lights ?? this.lights;
    this.cameras = record.cameras ?? this.cameras;
    return APPLIED;
  }

  /** Records that bring a new stage to this state. */
  *snapshot(): Generator<ViewportRecord> {
    yield* this.meshes.snapshot();
    const settings: Omit<ViewportSettingsRecord, "type"> = {};
    if (Object.keys(this.overlays).length > 0) settings.overlays = this.overlays;
    if (Object.keys(this.#givenDisplay).length > 0) settings.display = this.#givenDisplay;
    if (this.selection.size > 0) settings.selection = [...this.selection];
    if (this.lights.length > 0) settings.lights = [...this.lights];
    if (this.cameras.length > 0) settings.cameras = [...this.cameras];
    if (Object.keys(settings).length > 0) yield { type: "viewport", ...settings };
  }
}
