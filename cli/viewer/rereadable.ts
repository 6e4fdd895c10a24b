/** An input that can be read from its start any number of times, as each load of the page does. */
import { open } from "node:fs/promises";
import { openInput, STANDARD_STREAM } from "../io/input.ts";
import { READ_BYTES } from "../io/follow.ts";

/** Starts one more reading. Each chunk holds only until the next is asked for. */
export type Rereadable = () => AsyncIterable<Uint8Array> | Promise<AsyncIterable<Uint8Array>>;

/** A file is opened afresh each time, so a reload shows what it holds now. A pipe is copied aside as it arrives. */
export async function openRereadable(path: string): Promise<Rereadable> {
  const input = await openInput(path);
  if (path === STANDARD_STREAM || !(await Deno.stat(path)).isFile) return await spooled(input);
  let unread: AsyncIterable<Uint8Array> | undefined = input;
  return () => {
    const bytes = unread ?? openInput(path);
    unread = undefined;
    return bytes;
  };
}

async function spooled(input: AsyncIterable<Uint8Array>): Promise<Rereadable> {
  const path = await Deno.makeTempFile({ prefix: "overlay-view-" });
  const file = await open(path, "a+");
  // With no name, the copy goes when the program does, however that ends.
  await Deno.remove(path);
  let length = 0;
  let ending: { failure?: unknown } | undefined;
  let change = Promise.withResolvers<void>();

  async function copy(): Promise<void> {
    for await (const chunk of input) {
      await file.appendFile(chunk);
      length += chunk.length;
      change.resolve();
      change = Promise.withResolvers();
    }
  }
  copy().then(() => ending = {}, (failure) => ending = { failure }).then(() => change.resolve());

  return async function* () {
    const buffer = new Uint8Array(READ_BYTES);
    for (let offset = 0; offset < length || !ending;) {
      if (offset === length) await change.promise;
      else {
        const { bytesRead } = await file.read(buffer, 0, Math.min(READ_BYTES, length - offset), offset);
        offset += bytesRead;
        yield buffer.subarray(0, bytesRead);
      }
    }
    if (ending.failure) throw ending.failure;
  };
}
