/** What a failure leaves on disk, in a folder of its own. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { recordsUpToFailure } from "../../conformance/causes/observed.ts";
import { PICTURE_NAMES, type PictureName, type ReportedFailure } from "../../conformance/report/report.ts";
import type { Failed, Pictures } from "../../conformance/run/result.ts";
import { asks, type WireRecord } from "../../conformance/targets/target.ts";
import { encodePicture } from "../../core/render/frame/recorded_images.ts";
import { withoutResult } from "../../core/tools/record/portable.ts";
import { writeRecords } from "../../core/format/write.ts";
import { nativeCodecs } from "../codecs.ts";
import { removeEarlierOutput, writeOutput } from "../io/output.ts";
import type { CaptureRecord } from "../../core/format/types.ts";

const LONGEST_SLUG = 80;
const FILE_NAME = /^((case|answers)\.jsonl|(actual|expected|difference)\.png)$/;

/** Removes what an earlier run saved of a case, so that it cannot pass for this run's. */
export function forgetFailure(name: string, out: string, inputs: readonly string[]): void {
  const folder = join(out, folderNameOf(name));
  // A saved case may itself be what is being run.
  if (!existsSync(folder) || inputs.some((input) => resolve(dirname(input)) === resolve(folder))) return;
  removeEarlierOutput(folder, FILE_NAME);
  if (readdirSync(folder).length === 0) Deno.removeSync(folder);
}

/**
 * Writes `case.jsonl`, the case with the results expected; `answers.jsonl`, the same with the target's answers, in
 * which `replay` finds the divergence; and the pictures of a wrong frame.
 */
export async function saveFailure(failed: Failed, out: string): Promise<ReportedFailure> {
  const { records, log, failure: { pictures: raw, ...failure } } = failed;
  if (records.length === 0) return { ...failure, records, capture: "" };
  const folder = join(out, folderNameOf(failed.case.name));
  const capture = join(folder, "case.jsonl");
  const pictures = raw && await encoded(raw);
  await writeOutput(capture, writeRecords(records as CaptureRecord[]));
  await Promise.all([
    writeOutput(
      join(folder, "answers.jsonl"),
      writeRecords(await withAnswers(failed, pictures?.actual) as CaptureRecord[]),
    ),
    ...pictures ? PICTURE_NAMES.map((name) => writeOutput(join(folder, `${name}.png`), pictures[name])) : [],
  ]);
  return { ...failure, records: recordsUpToFailure(failed), pictures, pixel: raw?.pixel, log, capture };
}

/** Safe on any file system. The hash keeps apart the names that differ only in case or in what was replaced. */
function folderNameOf(name: string): string {
  const slug = name.replace(/[^\w=+-]+/g, "_").slice(0, LONGEST_SLUG);
  return `${slug}-${createHash("sha256").update(name).digest("hex").slice(0, 8)}`;
}

async function encoded(pictures: Pictures): Promise<Record<PictureName, Uint8Array>> {
  const [actual, expected, difference] = await Promise.all(
    PICTURE_NAMES.map((name) => nativeCodecs.encodePng(pictures[name])),
  );
  return { actual, expected, difference };
}

/** `wrongPng` is the failure's own picture, so that it is not encoded twice. */
function withAnswers({ records, replies, failure }: Failed, wrongPng?: Uint8Array): Promise<WireRecord[]> {
  let answered = 0;
  return Promise.all(
    records.map(withoutResult).map(async (record) => {
      const reply = asks(record.type) ? replies[answered++] : undefined;
      if (!reply || "unsupported" in reply) return record;
      if (!("image" in reply)) return { ...record, result: reply.result } as WireRecord;
      const isWrong = reply.image === failure.pictures?.actual;
      const result = isWrong ? wrongPng!.toBase64() : await encodePicture(reply.image, nativeCodecs);
      return { ...record, result } as WireRecord;
    }),
  );
}
