/** How far a conforming renderer may be from the exact result. Outside these, one wrong pixel fails. */
export const MARGINS = {
  /** A pixel centre this near an edge may go either way, and so may a depth test that such a move would flip. */
  pixels: 1 / 8,
  /** The same for a sample of 4× MSAA. */
  samplePixels: 1 / 16,
  /** Within a pixel of a smooth edge, the share that is covered may be off by this much. */
  share: 1 / 4,
  /** All that a shape's smooth edges cover may be off by this many px² for each pixel of their length, plus `ink`. */
  inkPerLength: 1 / 8,
  ink: 1,
  relativeDepth: 1e-5,
  /** Depth that is not reversed may also be off by this many steps of 2⁻²⁴: the engine rounds it near 1. */
  depthSteps: 4,
  /** A channel may be off by this many levels, and by one more for each translucent layer. */
  levels: 1,
  /** The share of a pixel that a 2D primitive covers may be off by this much. */
  coverage: 1 / 512,
  /** The scene's slope, in the surface bias, may be off by this share: it is a difference of rounded depths. */
  relativeSlope: 0.5,
} as const;

/** The centre of a pixel, and the eight moves from it that the margin allows. */
export const ALLOWED_MOVES: readonly (readonly [number, number])[] = [
  [0, 0],
  ...Array.from({ length: 8 }, (_, index): [number, number] => {
    const angle = index * Math.PI / 4;
    return [MARGINS.pixels * Math.cos(angle), MARGINS.pixels * Math.sin(angle)];
  }),
];
