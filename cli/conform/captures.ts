/** A user's own captures as a suite: each file is one case, and its recorded results are what is expected. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import type { Case, CaseBatch, CaseRecord } from "../../conformance/case.ts";
import { FindingError, isError, isOutsideRequest } from "../../core/base/finding.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import type { Entry } from "../../core/format/read/entry.ts";
import { eachRecord } from "../../core/format/read/read_records.ts";
import { portableRecord, withoutResult } from "../../core/tools/record/portable.ts";
import { CommandError } from "../command.ts";
import { oneLine } from "../io/one_line.ts";
import { onFile } from "../io/file_error.ts";
import { openInput } from "../io/input.ts";

export const CAPTURES_SUITE = "captures";

const PREFIX = `${CAPTURES_SUITE}/`;
const CAPTURE_NAME = /\.(jsonl?|ndjson)(\.gz)?$/i;

/** A capture that is read only when its turn comes. */
export interface CaptureFile extends Omit<Case, "records"> {
  readonly path: string;
}

/**
 * The captures that an operand means: a file or a folder at any depth, or the path after `captures/` in a case's name.
 * Nothing if it is no such path.
 */
export function capturesAt(operand: string): CaptureFile[] | undefined {
  const path = [operand, operand.startsWith(PREFIX) ? operand.slice(PREFIX.length) : ""].filter(Boolean).find(
    existsSync,
  );
  if (path === undefined) {
    if (isAbsolute(operand) || /^\.\.?[\\/]/.test(operand) || CAPTURE_NAME.test(operand)) {
      throw new CommandError(`cannot open ${operand}: no such file or folder`);
    }
    return undefined;
  }
  return onFile("open", path, () => filesAt(path)).map((file) => ({
    name: PREFIX + relative(".", file).replaceAll(sep, "/"),
    rules: ["divergence"],
    recorded: true,
    path: file,
  }));
}

function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && CAPTURE_NAME.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name)).sort();
}

/** Reads a capture. One with a record that cannot be read gives a case that fails and says where. */
export async function readCapture(file: CaptureFile, ignoreResults = false, profile?: HeaderRecord): Promise<Case> {
  const records: CaseRecord[] = [];
  for await (const entry of eachRecord(await openInput(file.path), { profile })) {
    const errors = entry.findings.filter(isError);
    // The target could pass with the engine's answer, or a field, unread.
    const unread = errors.find((each) => isOutsideRequest(each) && !(ignoreResults && each.path[0] === "result"));
    const error = unread ?? errors.at(0);
    const record = unread ? undefined : error ? writtenBatch(entry) : entry.record as CaseRecord;
    if (record) records.push(ignoreResults ? withoutResult(record) : record);
    else if (error) {
      const refusal = new FindingError({ ...error, message: oneLine(file.path, entry, error), help: undefined });
      return {
        ...file,
        records() {
          throw refusal;
        },
      };
    }
  }
  return { ...file, records: () => records };
}

/** An invalid batch is a fair question for a target, so it is sent with its broken ops as they were written. */
function writtenBatch(entry: Entry): CaseRecord | undefined {
  if (entry.record?.type !== "batch") return undefined;
  const written = portableRecord(entry) as CaseBatch;
  return { type: "batch", owner: written.owner, ops: written.ops, result: entry.record.result };
}
