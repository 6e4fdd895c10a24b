import assert from "node:assert/strict";
import { isSameFile } from "./same_file.ts";

const file = (ino, size, time = 1000) => ({ dev: 7, ino, size, mtime: new Date(time), birthtime: new Date(0) });
const same = (one, other, later = one) => isSameFile(Array.prototype.shift.bind([one, later]), () => other);
/** An NTFS id: a sequence number in the top 16 bits, and an index below it. */
const ntfs = (index) => Number(0x1234n << 48n | index);

Deno.test("an exact inode number decides alone", () => {
  assert.equal(same(file(5, 10), file(5, 99)), true);
  assert.equal(same(file(5, 10), file(6, 10)), false);
  assert.equal(same(file(5, 10), { ...file(5, 10), dev: 8 }), false);
  assert.equal(same(file(5, 10), undefined), false);
});

Deno.test("files whose ids are rounded to one number, or missing, are told apart, and a growing one is not", () => {
  assert.equal(ntfs(1024n), ntfs(1025n));
  for (const ino of [ntfs(1024n), null]) {
    assert.equal(same(file(ino, 10), file(ino, 10)), true);
    assert.equal(same(file(ino, 10), file(ino, 20)), false);
    assert.equal(same(file(ino, 10), file(ino, 10, 2000)), false);
    assert.equal(same(file(ino, 10), file(ino, 20, 2000), file(ino, 30, 3000)), true);
  }
});
