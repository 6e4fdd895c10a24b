import { Budget } from "./refusals/budget.ts";
import { EditingState } from "./editing/editing_state.ts";
import type { HostRaycast } from "../format/records/raycast.ts";
import { Picker } from "./raycast/picker.ts";
import { Scene } from "./scene/scene.ts";
import type { Settings } from "./scene/settings.ts";
import { Stage } from "./stage.ts";
import { Theme } from "./scene/theme.ts";
import { Warnings } from "./warnings/warnings.ts";
import { World } from "./world/world.ts";

/** All that records have set since the last header. Only the families in `families/` change it. */
export class State {
  readonly theme: Theme;
  readonly scene: Scene;
  readonly world: World;
  readonly picker: Picker;
  readonly editing: EditingState;
  readonly budget: Budget;
  readonly stage: Stage = new Stage();
  readonly warnings: Warnings = new Warnings();

  constructor(readonly settings: Settings, keepsGeometry?: boolean, raycast?: HostRaycast) {
    this.theme = new Theme(settings.blend, settings.header.tokens);
    this.scene = new Scene(keepsGeometry);
    this.world = new World(settings);
    this.picker = new Picker(this.scene, this.world, this.stage.meshes, raycast);
    this.editing = new EditingState(this.picker);
    this.budget = new Budget(settings.budget);
  }
}
