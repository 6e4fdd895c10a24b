import type { RuleId } from "../../core/base/rules/mod.ts";
import type { HeaderRecord } from "../../core/format/types.ts";

/** A setting of a profile that breaks one of the engine's rules. The cases follow it, so none of them shows that. */
export interface Breach {
  readonly rule: RuleId;
  readonly message: string;
}

export function breachesOf(profile?: HeaderRecord): Breach[] {
  const cap = profile?.cap ?? "square";
  if (cap === "square") return [];
  const message = `The profile's ${cap} caps break the engine's rule line-caps, which asks for square ones. ` +
    "The cases follow the profile, so none fails for that.";
  return [{ rule: "line-caps", message }];
}
