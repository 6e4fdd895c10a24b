/** The vertices that the widening pass writes and the overlay pass draws. */

/** In 32-bit words. The colour is four 16-bit channels, which is finer than a tenth of a level anywhere in sRGB. */
export const CORNER = { position: 0, reach: 3, color: 4, words: 6 } as const;
export const SEGMENTS_PER_WORKGROUP = 64;
export const CORNER_BYTES_PER_SEGMENT = 4 * CORNER.words * 4;

/** A shaped segment keeps six more numbers after the positions of its second and third corners, where there is room. */
export const SHAPE_OFFSETS = [1, 2].map((corner) => 4 * corner * CORNER.words);

const CORNER_LAYOUT: GPUVertexBufferLayout = {
  arrayStride: 4 * CORNER.words,
  attributes: [
    { shaderLocation: 0, offset: 4 * CORNER.position, format: "float32x4" },
    { shaderLocation: 1, offset: 4 * CORNER.color, format: "unorm16x4" },
  ],
};

/** The vertex buffers of each entry point that has any. Those for a shape are the same buffer, at `SHAPE_OFFSETS`. */
export const VERTEX_BUFFERS: Partial<Record<string, GPUVertexBufferLayout[]>> = {
  edge_vertex: [CORNER_LAYOUT],
  shaped_vertex: [
    CORNER_LAYOUT,
    ...[2, 3].map((shaderLocation): GPUVertexBufferLayout => ({
      arrayStride: 4 * CORNER.words,
      attributes: [{ shaderLocation, offset: 4 * CORNER.reach, format: "float32x3" }],
    })),
  ],
};
