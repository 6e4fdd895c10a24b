/** DejaVu Sans Mono, in ems. */
export const FONT_METRICS = { advance: 1233 / 2048, capHeight: 1493 / 2048, lineHeight: 1.25 };

/** The part of the plane that a glyph's picture covers, in ems right of and below its pen. It has room for the halo. */
export const GLYPH_CELL = { left: -0.2, top: -1.15, width: 1, height: 1.6 };

/** How far a halo reaches beyond its glyph, in ems. */
export const HALO_REACH = 0.09;
