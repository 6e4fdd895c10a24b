import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import { bytesOf } from "./given_file.ts";

const read = async (...parts) => Buffer.concat(await Array.fromAsync(bytesOf(new Blob(parts))));

Deno.test("appended gzip members are read whole, also where one holds what looks like another's start", async () => {
  const inner = Buffer.from("before \x1f\x8b\x08\x1f\x8b\x08 after", "latin1");
  const members = [gzipSync("one "), gzipSync(""), gzipSync(inner, { level: 0 }), gzipSync(" two")];
  assert.deepEqual(await read(...members), Buffer.concat([Buffer.from("one "), inner, Buffer.from(" two")]));
});

Deno.test("a gzip member with a wrong checksum is an error", async () => {
  const damaged = gzipSync("one", { level: 0 });
  damaged[damaged.indexOf("one")]++;
  await assert.rejects(read(damaged, gzipSync("two"), gzipSync("three")), /cut off or damaged/);
});
