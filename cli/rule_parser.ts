import { nearestName } from "../core/base/nearest_name.ts";
import { type RuleId, RULES } from "../core/base/rules/mod.ts";
import { CommandError } from "./command.ts";

/** Parses a flag's value as a rule's id. `advice` is the message for text that is near no id. */
export function ruleParser(advice: string): (text: string) => RuleId {
  return (text) => {
    if (Object.hasOwn(RULES, text)) return text as RuleId;
    const nearest = nearestName(text, Object.keys(RULES));
    throw new CommandError(nearest ? `Did you mean ${nearest}?` : advice);
  };
}
