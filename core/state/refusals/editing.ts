import { errorAt, type Finding } from "../../base/finding.ts";
import { foldName } from "../../base/nearest_name.ts";
import { isPlatformOwner } from "../scene/order.ts";

/** The most gizmos at one time, whoever owns them. */
export const MAX_GIZMOS = 64;

/** The resources that the platform registers, so that any mod can read them whichever game is loaded. */
export const PLATFORM_SURFACES: readonly string[] = [
  "CursorTarget",
  "PointerTarget",
  "PointerButtons",
  "PointerGate",
  "PointerView",
];

/** Why an owner may not register a surface of this name, if it may not. */
export function surfaceError(owner: string, name: string): Finding | undefined {
  const reserved = isPlatformOwner(name) || PLATFORM_SURFACES.some((surface) => foldName(surface) === foldName(name));
  if (!reserved || isPlatformOwner(owner)) return undefined;
  return errorAt(
    ["name"],
    "platform-surface",
    `"${name}" belongs to the platform, so "${owner}" cannot register it`,
    "read the pointer with `pointer_view`, and name a surface of your own in your own namespace",
  );
}

export function gizmoError(isLive: boolean, count: number): Finding | undefined {
  if (isLive || count < MAX_GIZMOS) return undefined;
  const help = "remove gizmos that are no longer needed, or move one by giving its id again";
  return errorAt([], "limit", `there are ${MAX_GIZMOS} gizmos already, which is the limit`, help);
}

export function removeGizmoError(owner: string, id: number, isLive: boolean): Finding | undefined {
  return isLive ? undefined : errorAt(["id"], "unknown-id", `"${owner}" has no gizmo with id ${id}`);
}
