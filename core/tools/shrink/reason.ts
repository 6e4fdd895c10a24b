import type { Finding } from "../../base/finding.ts";

// Amounts and places, which shrinking is meant to change.
const INCIDENTAL =
  /\d+(?= (?:nodes|segments|triangles|numbers|indices))|(?:a list of|this has) \d+|(?<=\[)\d+(?=\])|; (?:the record on )?lines? .*/g;

/** The same text for two findings that differ only in amounts and places. */
export function reasonOf({ severity, rule, message, notes }: Finding): string {
  // The note of an unknown id says whether it was removed, cleared or never made.
  const note = rule === "unknown-id" ? notes?.[0].message : "";
  return [severity, rule, message.replace(INCIDENTAL, ""), note].join("\n");
}
