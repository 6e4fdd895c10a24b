import { engine, ours } from "./rule.ts";

export const SPRITE_RULES = {
  "sprite-placement": ours(
    "A sprite is an upright rectangle about its anchor's projection, sized in pixels or blocks.",
  ),
  "sprite-depth": ours("All of a sprite is at its anchor's depth, and none is drawn if the anchor is clipped."),
  "sprite-order": ours("Sprites draw after their bucket's edges."),
  "sprite-cost": ours("A sprite costs two triangles a quad."),
  "icon-analytic": engine("Icons are drawn analytically, and stay crisp at any size."),
  "text-layout": ours("Text is set in DejaVu Sans Mono, by lines, aligned about its anchor, over a black halo."),
  "missing-glyph": ours("A character that the font lacks shows as a box."),
  "image-shape": ours("An image is a PNG of 1 to 1,024 px a side, drawn smoothly scaled in its own colours."),
};
