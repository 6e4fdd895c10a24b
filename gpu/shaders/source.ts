/** The shaders' text, with the host's layouts and the rules' numbers in front of it as constants. */
import { END, PAGE, PICTURE, ROW, SEGMENT, SPRITE } from "../../core/render/draw/layout.ts";
import { LEG, PATCH_FACE } from "../../core/render/draw/patches/patch_list.ts";
import { GUARD_BAND } from "../../core/render/draw/preclip.ts";
import { FIGURE_PADDING, PLANE_FILTER, SAME_PLANE, SQUARE_BELOW, SURFACE_BIAS } from "../../core/render/frame/look.ts";
import { GLYPH_GRID, HALO_REACH } from "../../core/format/shapes/font_metrics.ts";
import { FIGURE_FIELD, FIGURE_PART_WORDS } from "../../core/render/pictures/sheet.ts";
import { CHROME } from "../chrome_quads.ts";
import { CORNER, SEGMENTS_PER_WORKGROUP } from "../corners.ts";
import { VIEW } from "../view.ts";
import common from "./common.wgsl" with { type: "text" };
import basics from "./basics.wgsl" with { type: "text" };
import copy from "./copy.wgsl" with { type: "text" };
import postPass from "./post_pass.wgsl" with { type: "text" };
import faces from "./faces.wgsl" with { type: "text" };
import widen from "./widen.wgsl" with { type: "text" };
import coverage from "./coverage.wgsl" with { type: "text" };
import ownDepth from "./own_depth.wgsl" with { type: "text" };
import linePatches from "./line_patches.wgsl" with { type: "text" };
import facePatches from "./face_patches.wgsl" with { type: "text" };
import patches from "./patches.wgsl" with { type: "text" };
import segments from "./segments.wgsl" with { type: "text" };
import planes from "./planes.wgsl" with { type: "text" };
import resolve from "./resolve.wgsl" with { type: "text" };
import sprites from "./sprites.wgsl" with { type: "text" };
import surface from "./surface.wgsl" with { type: "text" };

type Constants = Record<string, number | Readonly<Record<string, number>>>;

/** `{ ROW: { edgeColor: 4 } }` declares `ROW_EDGE_COLOR`. */
function declare(type: "u32" | "f32", constants: Constants, prefix = ""): string {
  return Object.entries(constants).map(([key, value]) => {
    const name = prefix + key.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toUpperCase();
    return typeof value === "number" ? `const ${name}: ${type} = ${value};\n` : declare(type, value, `${name}_`);
  }).join("");
}

const prelude = declare("u32", {
  VIEW,
  PAGE,
  CHROME,
  CORNER,
  SEGMENTS_PER_WORKGROUP,
  ROW,
  SEGMENT,
  END,
  LEG,
  PATCH_FACE,
  SPRITE,
  PICTURE,
  FIGURE: FIGURE_FIELD,
  FIGURE_PART_WORDS,
}) +
  declare("f32", {
    GUARD_BAND,
    SQUARE_BELOW,
    SURFACE_BIAS,
    SAME_PLANE,
    FIGURE_PADDING,
    PLANE_FILTER,
    GLYPH_GRID,
    HALO_REACH,
  }) +
  common;

/** `sceneGroup` is the bind group of the scene's depth, which comes after the shader's own. */
const withSurface = (sceneGroup: number) => prelude + declare("u32", { SCENE_GROUP: sceneGroup }) + surface;
const inPlanes = withSurface(3) + ownDepth + sprites + planes;

const SHADERS = {
  shapes: withSurface(2) + faces,
  segments: withSurface(2) + coverage + segments,
  linePatches: withSurface(2) + ownDepth + coverage + patches + linePatches,
  facePatches: withSurface(2) + ownDepth + coverage + patches + facePatches,
  widen: prelude + widen,
  sprites: prelude + sprites,
  planeGlyph: `const IS_IMAGE = false;\n${inPlanes}`,
  planeImage: `const IS_IMAGE = true;\n${inPlanes}`,
  postPass: withSurface(3) + ownDepth + postPass,
  copy,
  // These draw into one sample, however many their source has.
  resolve: `alias Source = texture_2d<f32>;\n${resolve}`,
  resolveMultisampled: `alias Source = texture_multisampled_2d<f32>;\n${resolve}`,
};

export type ShaderName = keyof typeof SHADERS;

/** A shader's text. `Texels` is the type of the host's colour and depth. */
export function shaderSource(name: ShaderName, isMultisampled: boolean): string {
  return `alias Texels = texture${isMultisampled ? "_multisampled" : ""}_2d<f32>;\n${basics}${SHADERS[name]}`;
}
