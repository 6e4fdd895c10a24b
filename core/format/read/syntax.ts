/** Says why a stretch of text could not be read, naming the cause and the fix of each common slip. */
import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { TOO_DEEP } from "../check/check_record.ts";
import { recordTypeOf } from "../check/find_record.ts";
import { errorAt } from "../../base/finding.ts";
import { NOT_UTF8 } from "./decode.ts";
import type { Entry } from "./entry.ts";
import { describeItemLimits, itemLimits, MAX_RECORD_BYTES } from "../limits.ts";
import { type Damage, isLimit, type Span } from "./scan/span.ts";

interface Cause {
  readonly message: string;
  readonly help?: string;
  /** The offset in the span's text. */
  readonly at?: number;
}

const TRAILING_COMMA: Cause = { message: "JSON allows no trailing comma", help: "remove the comma" };

/** Errors between records, for which nothing is skipped. */
const LIST_FAULTS: Partial<Record<Damage, Cause>> = {
  "missing-comma": { message: "records in an array need a comma between them", help: "add one before this record" },
  "stray-comma": { message: "no comma belongs here", help: "remove it; only records within [ ] have commas between" },
  "trailing-comma": TRAILING_COMMA,
  "unclosed-list": { message: "the file is cut off before the array's closing ]; all its records were read" },
};

/** By the text at which reading failed. */
const SLIPS: readonly [RegExp, Cause][] = [
  [/^(\/[/*]|#)/, { message: "JSON has no comments", help: "remove the comment" }],
  [/^[-+]?(nan|inf|infinity)\b/i, {
    message: "JSON has no bare NaN or Infinity",
    help: "write null or 1e400 to log such a number; Python's json.dump finds it with allow_nan=False",
  }],
  [/^['‘’“”]/, {
    message: "JSON strings take straight double quotes",
    help: "in Python, write with json.dumps, not with print or str",
  }],
  [/^(True|False|None|undefined|nil)\b/, { message: "JSON's only bare words are true, false and null" }],
  [/^[A-Za-z_]\w*\s*:/, { message: "a key must be in double quotes" }],
  [/^(\+\d|-?\.\d|0x)/, { message: "a JSON number is decimal, and starts with a digit or a minus sign" }],
  [/^[\u00a0\u2000-\u200b\u3000\ufeff]/, { message: "this is not an ordinary space", help: "type it again" }],
];

const PARSE_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: "expected a comma or a closing bracket",
  ColonExpected: "expected a colon after the key",
  PropertyNameExpected: "expected a key in double quotes",
  ValueExpected: "expected a value",
  CloseBraceExpected: "expected a }",
  CloseBracketExpected: "expected a ]",
  UnexpectedEndOfNumber: "this number is not complete",
  UnexpectedEndOfString: "this string is not closed on its line",
  InvalidUnicode: "this string has a \\u without four hex digits",
  InvalidEscapeCharacter: "this string has an escape that JSON does not know; a backslash is written \\\\",
  InvalidCharacter: "this string holds a control character, such as a tab, that is not escaped",
};

/** The entry for a damaged span. It has a type if the text names one, so that a frame keeps its number. */
export function unreadable({ position, text, lastLine }: Span, damage: Damage): Entry {
  const { line } = position;
  const { message, help, at = 0 } = LIST_FAULTS[damage] ?? causeOf(text, damage);
  const lines = lastLine > line ? `lines ${line} to ${lastLine} are` : `line ${line} is`;
  const isWhole = damage === "not-json" && lastLine === line;
  const skipped = damage in LIST_FAULTS ? "" : `; ${isWhole ? "the record on " : ""}${lines} skipped`;
  const rule = isLimit(damage) ? "limit" : "syntax";
  const [, name] = /"type"\s*:\s*"([\w-]+)"/.exec(text) ?? /^\{\s*"([A-Z]\w*)"/.exec(text) ?? [];
  const type = name === undefined || damage === "not-a-record" ? undefined : recordTypeOf(name);
  return { type, findings: [errorAt([], rule, message + skipped, help)], position, text, errorOffset: at };
}

function causeOf(text: string, damage: Damage): Cause {
  if (damage === "depth") return TOO_DEEP;
  if (damage === "items") {
    const help = `split it into several${itemLimits.isLarge ? "" : ", or give --large-records if you trust the file"}`;
    return { message: `this record has over ${describeItemLimits()}`, help };
  }
  if (damage === "size") {
    return { message: `this record is longer than ${MAX_RECORD_BYTES / 2 ** 20} MB`, help: "split it into several" };
  }
  if (text.startsWith(`\x1f${NOT_UTF8}`)) {
    return { message: "this is gzip data", help: "give the file a name that ends in .gz, or pipe it through gunzip" };
  }
  if (/^[^]{0,3}\0[^\0]\0/.test(text)) {
    const help = "save it as UTF-8; in Windows PowerShell, use `Set-Content -Encoding utf8` in place of `>`";
    return { message: "this text is UTF-16, not UTF-8", help };
  }
  return damage === "not-a-record" ? strayText(text) : badJson(text, damage);
}

function strayText(text: string): Cause {
  const [line] = text.split("\n", 1);
  const [, opening] = /^[^/#].*?(\{\s*"|\[\{)/.exec(line) ?? [];
  if (opening) {
    const strip = opening === "[{" ? "s/^[^{]*{/[{/" : "s/^[^{]*//";
    return {
      message: "there is text, such as a logger's prefix, before the record",
      help: `log the JSON alone, or strip the prefix: sed '${strip}' FILE | overlay validate -`,
    };
  }
  if (line.startsWith(NOT_UTF8)) return notUtf8(0);
  if (/^[}\]]/.test(line)) return { message: `this ${line[0]} closes nothing` };
  return /^[/#]/.test(line) ? SLIPS[0][1] : { message: "expected a record, which starts with { or [" };
}

function notUtf8(at: number): Cause {
  return { message: "this text is not UTF-8", help: "save the file as UTF-8", at };
}

function badJson(text: string, damage: Damage): Cause {
  const { code, offset, length } = firstError(text);
  const name = code === undefined ? "<unknown ParseErrorCode>" : printParseErrorCode(code);
  const undecoded = text.slice(offset, offset + length).indexOf(NOT_UTF8);
  if (undecoded >= 0) return notUtf8(offset + undecoded);
  const rest = text.slice(offset, offset + 80);
  const slip = SLIPS.find(([pattern]) => pattern.test(rest));
  if (slip) return { ...slip[1], at: offset };
  const before = text.slice(0, offset).trimEnd();
  if (/^[}\]]/.test(rest) && before.endsWith(",")) return { ...TRAILING_COMMA, at: before.length - 1 };
  if (damage !== "not-json" && offset + length >= text.length && !/^[}\]]/.test(rest)) {
    return damage === "cut-off"
      ? { message: "the file is cut off in the middle of this record", help: "flush the log after each record" }
      : { message: "this record is not closed before the next one starts", help: "look for a missing }, ] or quote" };
  }
  if (/^\d/.test(rest) && text[offset - 1] === "0") return { message: "a number has no leading 0", at: offset - 1 };
  return { message: PARSE_ERRORS[name] ?? "this is not JSON", at: offset };
}

function firstError(text: string): { code?: ParseErrorCode; offset: number; length: number } {
  const found = { code: undefined as ParseErrorCode | undefined, offset: 0, length: 0 };
  // The parser builds a run of spaces one character at a time, at great cost, but passes over line ends.
  const withoutLongGaps = text.replace(/[ \t]{64}[ \t]*/g, (gap) => gap.length < 1e5 ? gap : "\r".repeat(gap.length));
  try {
    visit(withoutLongGaps, {
      onError(code, offset, length) {
        throw Object.assign(found, { code, offset, length });
      },
    }, { disallowComments: true });
  } catch (thrown) {
    // The parser would go on guessing, and a throw is the only way to stop it.
    if (thrown !== found) throw thrown;
  }
  return found;
}
