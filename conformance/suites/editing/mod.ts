import { type Suite, suite } from "../../case.ts";
import { CAPTURE_TESTS } from "./event_capture.ts";
import { HOVER_TESTS } from "./event_hover.ts";
import { DRAG_TESTS } from "./gizmo_drags.ts";
import { HANDLE_TESTS } from "./gizmo_handles.ts";
import { PROBED_GIZMOS } from "./gizmo_probed.ts";
import { INPUT_TESTS } from "./pointer_input.ts";
import { TARGET_TESTS } from "./pointer_targets.ts";

/** The suites `pointer`, `events` and `gizmos`. */
export const EDITING_SUITES: readonly Suite[] = [
  suite("pointer", { portable: false }, () => [...TARGET_TESTS, ...INPUT_TESTS]),
  suite("events", { portable: false }, () => [...HOVER_TESTS, ...CAPTURE_TESTS]),
  suite("gizmos", { portable: false }, () => [...PROBED_GIZMOS, ...HANDLE_TESTS, ...DRAG_TESTS]),
];
