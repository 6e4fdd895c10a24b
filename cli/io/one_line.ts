import type { Finding } from "../../core/base/finding.ts";
import { locate, type Source } from "../../core/format/read/locate.ts";

/** A finding as `file:line:column: error[rule]: message (fix)`. Pass it through `printable` or `notice`. */
export function oneLine(file: string, source: Source, { severity, rule, path, message, help }: Finding): string {
  const { line, column } = locate(source, path);
  return `${file}:${line}:${column}: ${severity}[${rule}]: ${message}${help ? ` (${help})` : ""}`;
}
