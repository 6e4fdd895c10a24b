import type { DisplaySettings, Light, OverlayFlags, SceneCamera, ViewportSettingsRecord } from "../format/types.ts";
import { present } from "./scene/settings.ts";
import { Meshes } from "./meshes/meshes.ts";
import { isObject } from "../format/check/declaration.ts";
import { display } from "../format/records/viewport.ts";
import { defaultsOf } from "../format/check/normal_form.ts";

/** The display settings, with the defaults filled in. */
export type Display = { readonly [Key in keyof DisplaySettings]-?: NonNullable<DisplaySettings[Key]> };

const DEFAULT_DISPLAY = defaultsOf(display) as Display;

/** What records have put in the viewport. A record replaces a list or a set, and never edits it. */
export class Stage {
  /** @internal */
  readonly meshes = new Meshes();
  /** Every `viewport` record so far, as one. */
  settings: ViewportSettingsRecord = { type: "viewport" };
  /** The display settings, with their defaults filled in. */
  display: Display = DEFAULT_DISPLAY;
  /** Object ids. One may name a mesh that comes later. */
  selection: ReadonlySet<number> = new Set();

  /** The switches of the built-in overlays. */
  get overlays(): Readonly<OverlayFlags> {
    return this.settings.overlays ?? {};
  }

  /** The lights that are indicated. */
  get lights(): readonly Light[] {
    return this.settings.lights ?? [];
  }

  /** The cameras that are indicated. */
  get cameras(): readonly SceneCamera[] {
    return this.settings.cameras ?? [];
  }

  /** @internal */
  apply(record: ViewportSettingsRecord): void {
    const settings: Record<string, unknown> = { ...this.settings };
    for (const [key, value] of Object.entries(present(record))) {
      settings[key] = isObject(value) ? { ...settings[key] as object, ...present(value) } : value;
    }
    this.settings = settings as ViewportSettingsRecord;
    this.display = { ...DEFAULT_DISPLAY, ...this.settings.display } as Display;
    if (record.selection) this.selection = new Set(record.selection);
  }
}
