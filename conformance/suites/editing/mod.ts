import { type Suite, suite } from "../../case.ts";
import { captureTests } from "./event_capture.ts";
import { hoverTests } from "./event_hover.ts";
import { dragTests } from "./gizmo_drags.ts";
import { handleTests } from "./gizmo_handles.ts";
import { probedGizmos } from "./gizmo_probed.ts";
import { inputTests } from "./pointer_input.ts";
import { targetTests } from "./pointer_targets.ts";

/** The suites `pointer`, `events` and `gizmos`. */
export const EDITING_SUITES: readonly Suite[] = [
  suite("pointer", { portable: false }, () => [...targetTests(), ...inputTests()]),
  suite("events", { portable: false }, () => [...hoverTests(), ...captureTests()]),
  suite("gizmos", { portable: false }, () => [...probedGizmos(), ...handleTests(), ...dragTests()]),
];
