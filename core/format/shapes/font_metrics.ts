/** DejaVu Sans Mono, in ems. */
export const FONT_METRICS = { advance: 1233 / 2048, capHeight: 1493 / 2048, lineHeight: 1.25 };

/** A glyph's grid of distances: its fineness, and the texels around its ink, which have room for the halo. */
export const GLYPH_GRID = { texelsPerEm: 40, margin: 8 };

/** How far a halo reaches beyond its glyph, in ems. */
export const HALO_REACH = 0.09;
