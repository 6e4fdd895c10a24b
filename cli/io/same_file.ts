/** What both Deno's and Node's `stat` say of a file. */
export type FileFacts = Pick<Deno.FileInfo, "dev" | "ino" | "size" | "mtime" | "birthtime">;

/**
 * Whether two ways to `stat` reach one file. `ino` is a double, so Windows' 64-bit ids lose their low bits and
 * neighbours look the same. Some file systems give none. In both cases the size and times must agree too.
 */
export function isSameFile(statOne: () => FileFacts | undefined, statOther: () => FileFacts | undefined): boolean {
  // The file may be growing, so the first is read on both sides of the second.
  const [before, other, after] = [statOne(), statOther(), statOne()];
  if (!before || !other || !after || before.dev !== other.dev || (before.ino || 0) !== (other.ino || 0)) return false;
  if (before.ino && Number.isSafeInteger(before.ino)) return true;
  return (["size", "mtime", "birthtime"] as const).every((key) =>
    Number(before[key]) <= Number(other[key]) && Number(other[key]) <= Number(after[key])
  );
}

/** Nothing if the path leads to no file. */
export function infoOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}
