/** The vertices that the widening pass writes and the overlay pass draws. */

/** In 32-bit words. The colour is four 16-bit channels, which is finer than a tenth of a level anywhere in sRGB. */
export const CORNER = { position: 0, reach: 3, color: 4, words: 6 } as const;
export const SEGMENTS_PER_WORKGROUP = 64;
export const CORNER_BYTES_PER_SEGMENT = 4 * CORNER.words * 4;

export const CORNER_LAYOUT: GPUVertexBufferLayout = {
  arrayStride: 4 * CORNER.words,
  attributes: [
    { shaderLocation: 0, offset: 4 * CORNER.position, format: "float32x4" },
    { shaderLocation: 1, offset: 4 * CORNER.color, format: "unorm16x4" },
  ],
};
