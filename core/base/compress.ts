/** A few milliseconds of work. */
const SLICE_BYTES = 128 * 1024;

/** A browser compresses on the page's own thread. So this hands it a slice at a time, and frames are drawn between. */
export function compress(data: Blob, format: "deflate" | "gzip"): Promise<Uint8Array<ArrayBuffer>> {
  let at = 0;
  const slices = new ReadableStream({
    async pull(stream) {
      if (at >= data.size) return stream.close();
      stream.enqueue(await data.slice(at, at += SLICE_BYTES).bytes());
    },
  });
  return new Response(slices.pipeThrough(new CompressionStream(format))).bytes();
}
