import { errorAt, type Finding } from "../../../base/finding.ts";
import { foldName } from "../../../base/nearest_name.ts";
import { isPlatformOwner } from "../../scene/order.ts";

/** The resources that the platform registers, so that any mod can read them whichever game is loaded. */
export const PLATFORM_SURFACES: readonly string[] = [
  "CursorTarget",
  "PointerTarget",
  "PointerButtons",
  "PointerGate",
  "PointerView",
];

/** Why an owner may not register a surface of this name, if it may not. */
export function surfaceFault(owner: string, name: string): Finding | undefined {
  const reserved = isPlatformOwner(name) || PLATFORM_SURFACES.some((surface) => foldName(surface) === foldName(name));
  if (!reserved || isPlatformOwner(owner)) return undefined;
  return errorAt(
    ["name"],
    "platform-surface",
    `"${name}" belongs to the platform, so "${owner}" cannot register it`,
    "read the pointer with `pointer_view`, and name a surface of your own in your own namespace",
  );
}
