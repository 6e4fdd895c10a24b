/** Inflates a gzip file through `node:zlib`, which, unlike `DecompressionStream`, reads appended members. */
import { createGunzip } from "node:zlib";
import { errorAt, FindingError } from "../../core/base/finding.ts";

type Bytes = AsyncIterable<Uint8Array>;

/** Deflate expands at most a thousandfold, so this bounds what one step holds. */
const STEP_BYTES = 1 << 14;
const OUTPUT_BYTES = 1 << 18;

/** Where zlib gave up, and how much it had given by then. */
interface Failure {
  readonly reason: string;
  readonly stepStart: number;
  readonly given: number;
}

/** Gives all that came before any damage, and then throws a `FindingError`. */
export async function* inflated(compressed: Bytes, reopen?: () => Promise<Bytes>): AsyncGenerator<Uint8Array> {
  const failure = yield* pass(compressed);
  if (!failure) return;
  // zlib withholds the output of the step that fails, so go over that step again a byte at a time.
  if (reopen && Number.isFinite(failure.stepStart)) yield* pass(await reopen(), failure);
  const isPlain = failure.given === 0 && failure.reason.includes("header");
  const help = isPlain ? "a name that ends in .gz means gzip: rename the file if it is plain text" : undefined;
  throw new FindingError(errorAt([], "syntax", `the gzip data is cut off or damaged: ${failure.reason}`, help));
}

async function* pass(compressed: Bytes, earlier?: Failure): AsyncGenerator<Uint8Array, Failure | undefined> {
  const gunzip = createGunzip({ chunkSize: OUTPUT_BYTES });
  const ready: Uint8Array[] = [];
  let reason: string | undefined;
  let given = 0;
  let fed = 0;
  let wake = () => {};
  const step = (start: () => void) => new Promise<void>((resolve) => (wake = resolve, start()));
  gunzip.on("close", () => wake()).on("error", (error) => reason = error.message).on("data", (chunk: Uint8Array) => {
    ready.push(chunk.subarray(Math.max(0, (earlier?.given ?? 0) - given)));
    given += chunk.length;
  });
  try {
    for await (let rest of compressed) {
      while (rest.length > 0) {
        const untilCareful = (earlier?.stepStart ?? Infinity) - fed;
        const part = rest.subarray(0, Math.max(1, Math.min(STEP_BYTES, untilCareful)));
        // Zeros after a member end the stream, and zlib takes no more.
        if (gunzip.bytesWritten === fed) await step(() => gunzip.write(part, (error) => error ?? wake()));
        yield* ready.splice(0);
        if (reason) return { reason, stepStart: fed, given };
        if (part.subarray(Math.max(0, gunzip.bytesWritten - fed)).some((byte) => byte !== 0)) {
          return { reason: "more data follows a run of zeros", stepStart: Infinity, given };
        }
        fed += part.length;
        rest = rest.subarray(part.length);
      }
    }
    if (!gunzip.destroyed) await step(() => gunzip.end());
    yield* ready;
    return reason === undefined ? undefined : { reason, stepStart: Infinity, given };
  } finally {
    gunzip.destroy();
  }
}
