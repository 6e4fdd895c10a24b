import { engine, ours } from "./rule.ts";

export const SPRITE_RULES = {
  "sprite-placement": ours(
    "A sprite is an upright rectangle about its anchor's projection, sized in pixels or blocks.",
  ),
  "sprite-depth": ours("All of a sprite is at its anchor's depth, and none is drawn if the anchor is clipped."),
  "sprite-plane": ours("Text or an image with a `normal` lies in that plane, and is turned and scaled with its node."),
  "plane-depth": ours("What lies in a plane has that plane's depth at each pixel, with the surface bias."),
  "plane-filter": ours("What lies in a plane is filtered along its slant only, so it stays sharp at a grazing angle."),
  "sprite-order": ours("Sprites draw after their bucket's edges."),
  "sprite-cost": ours("A sprite costs two triangles a quad."),
  "icon-analytic": engine("Icons are drawn analytically, and stay crisp at any size."),
  "icon-artwork": ours("Icons and markers have the shapes that this project drew for them."),
  "text-layout": ours("Text is set in DejaVu Sans Mono, by lines, aligned about its anchor, over a black halo."),
  "text-shaping": ours("Letters join and marks are placed as their font says."),
  "text-direction": ours("Each line is ordered by the Unicode bidirectional algorithm."),
  "font-choice": ours(
    "A character is set in the first font that has it: the text's own, the built-in ones, then those added.",
  ),
  "many-labels": ours("Each item of a `labels` draws and costs as a `text` of the same look does."),
  "missing-glyph": ours("A character that no font has shows as a box."),
  "missing-font": ours("A text whose `font` is not there is set in the other fonts."),
  "image-shape": ours("An image is a PNG of 1 to 1,024 px a side, drawn smoothly scaled in its own colours."),
};
