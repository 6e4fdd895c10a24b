// Icons, markers, glyphs and images. A pixel's place in its sprite comes from its position, not from interpolation, so
// a driver's rounding of the corners does not blur or shift the picture.

@group(2) @binding(0) var<storage, read> sheet: array<u32>;

struct Sprite {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) color: vec4f,
  // Left, top, width and height, in the target's pixels.
  @location(1) @interpolate(flat) rect: vec4f,
  @location(2) @interpolate(flat) region: vec4u,
}

// Which side of its quad a vertex is on, along and across: the corners go round as (0,0), (1,0), (1,1), (0,1).
fn corner_of(vertex: u32) -> vec2<bool> {
  return vec2<bool>(((vertex + 1) & 2) != 0, (vertex & 2) != 0);
}

fn halo_reach(picture: u32) -> f32 {
  return select(0.0, HALO_REACH, picture == PICTURE_HALO);
}

// The width of the border of a picture's grid in which nothing is drawn.
fn blank_texels(picture: u32) -> f32 {
  let of_glyph = GLYPH_GRID_MARGIN - halo_reach(picture) * GLYPH_GRID_TEXELS_PER_EM;
  return select(0.0, of_glyph, picture == PICTURE_GLYPH || picture == PICTURE_HALO);
}

@vertex
fn sprite_vertex(@builtin(vertex_index) vertex: u32) -> Sprite {
  let first = (vertex >> 2) * SPRITE_UNITS;
  let head = page[first + SPRITE_ANCHOR];
  let region = page[first + SPRITE_REGION];
  let anchor = to_clip(pose_of(head.w), point_of(head));
  let size = screen_size();
  let anchor_pixel = (vec2f(anchor.x, -anchor.y) / anchor.w + 1.0) * size / 2.0;
  let scale = select(pixel_ratio(), view_floats(VIEW_SCREEN).z / anchor.w, page[first + SPRITE_IN_BLOCKS].x != 0);
  let rect = page_floats(first + SPRITE_RECT) * scale;

  let padding = select(0.0, FIGURE_PADDING, region.w == PICTURE_FIGURE);
  // A glyph fades out half a pixel past its ink or its halo. The rest of its grid is left out.
  let inset = max(0.0, blank_texels(region.w) * (rect.z - rect.x) / f32(region.y) - 1.0) - padding;
  let low = rect.xy + inset;
  let high = rect.zw - inset;
  let corner = anchor_pixel + select(low, high, corner_of(vertex));
  let ndc = saturate(corner / size) * 2.0 - 1.0;
  let in_range = anchor.z >= 0.0 && anchor.z <= anchor.w;
  let position = select(NOWHERE, vec4f(ndc.x, -ndc.y, flipped_depth(anchor.z / anchor.w), 1.0), in_range);
  let on_screen = vec4f(view_floats(VIEW_PLACE).xy + anchor_pixel + rect.xy, rect.zw - rect.xy);
  return Sprite(position, step_color(page_floats(head.w + ROW_EDGE_COLOR)), on_screen, region);
}

fn sheet_float(at: u32) -> f32 {
  return bitcast<f32>(sheet[at]);
}

fn figure_distance(offset: u32, parts: u32, point: vec2f) -> f32 {
  var to_figure = 1e9;
  for (var at = offset; at < offset + parts * FIGURE_PART_WORDS; at += FIGURE_PART_WORDS) {
    let from_centre = point - vec2f(sheet_float(at + FIGURE_X), sheet_float(at + FIGURE_Y));
    let axis = vec2f(sheet_float(at + FIGURE_COS), sheet_float(at + FIGURE_SIN));
    let turned = vec2f(dot(from_centre, axis), dot(from_centre, vec2f(-axis.y, axis.x)));
    let half_size = vec2f(sheet_float(at + FIGURE_HALF_WIDTH), sheet_float(at + FIGURE_HALF_HEIGHT));
    let radius = sheet_float(at + FIGURE_CORNER_RADIUS);
    let stroke = sheet_float(at + FIGURE_STROKE);
    let past = abs(turned) - half_size + radius;
    let solid = length(max(past, vec2f(0.0))) + min(max(past.x, past.y), 0.0) - radius;
    let to_part = select(solid, abs(solid) - stroke, stroke > 0.0);
    to_figure = select(max(to_figure, -to_part), min(to_figure, to_part), sheet_float(at + FIGURE_SIGN) > 0.0);
  }
  return to_figure;
}

// The four texels around a point of a grid, and their bilinear weights.
struct Taps {
  texels: vec4u,
  weights: vec4f,
}

fn taps_at(offset: u32, size: vec2u, uv: vec2f) -> Taps {
  let point = clamp(uv * vec2f(size) - 0.5, vec2f(0.0), vec2f(size - 1));
  let low = vec2u(point);
  let high = min(low + 1, size - 1);
  let t = point - vec2f(low);
  let at = offset + vec4u(low.y, low.y, high.y, high.y) * size.x + vec4u(low.x, high.x, low.x, high.x);
  let weights = vec4f(1.0 - t.x, t.x, 1.0 - t.x, t.x) * vec4f(1.0 - t.y, 1.0 - t.y, t.y, t.y);
  return Taps(vec4u(sheet[at.x], sheet[at.y], sheet[at.z], sheet[at.w]), weights);
}

// Premultiplied sRGB, blended from the two halvings whose texels are nearest a pixel's size.
fn image_at(region: vec4u, uv: vec2f, texels_per_pixel: vec2f) -> vec4f {
  var sum = vec4f(0.0);
  var offset = region.x;
  var size = region.yz;
  var level = max(0.0, log2(max(texels_per_pixel.x, texels_per_pixel.y)));
  for (var share = 1.0; share > 0.0; level -= 1.0) {
    let weight = select(share * saturate(1.0 - level), share, size.x * size.y == 1);
    let taps = taps_at(offset, size, uv);
    let texels = mat4x4f(
      unpack4x8unorm(taps.texels.x),
      unpack4x8unorm(taps.texels.y),
      unpack4x8unorm(taps.texels.z),
      unpack4x8unorm(taps.texels.w),
    );
    sum += weight * (texels * taps.weights);
    share -= weight;
    offset += size.x * size.y;
    size = (size + 1) / 2;
  }
  return sum;
}

fn uv_of(sprite: Sprite) -> vec2f {
  return (sprite.position.xy - sprite.rect.xy) / sprite.rect.zw;
}

// The colour to blend for a premultiplied sRGB texel.
fn image_ink(texel: vec4f, alpha: f32) -> vec4f {
  let straight = saturate(texel.rgb / max(texel.a, 1e-9));
  let is_linear = view[VIEW_IS_LINEAR].y != 0;
  return vec4f(select(straight, srgb_to_linear(straight), is_linear), 1.0) * (alpha * texel.a);
}

// How far a point is outside a glyph or its halo, in texels.
fn glyph_distance(region: vec4u, uv: vec2f) -> f32 {
  let taps = taps_at(region.x, region.yz, uv);
  let ems = dot(bitcast<vec4f>(taps.texels), taps.weights) - halo_reach(region.w);
  return ems * GLYPH_GRID_TEXELS_PER_EM;
}

fn glyph_ink(region: vec4u, color: vec4f) -> vec4f {
  return vec4f(select(color.rgb, vec3f(0.0), region.w == PICTURE_HALO), color.a);
}

@fragment
fn image_color(sprite: Sprite) -> @location(0) vec4f {
  return image_ink(image_at(sprite.region, uv_of(sprite), vec2f(sprite.region.yz) / sprite.rect.zw), sprite.color.a);
}

@fragment
fn figure_color(sprite: Sprite) -> @location(0) vec4f {
  let half_sides = figure_distance(sprite.region.x, sprite.region.y, 2.0 * uv_of(sprite) - 1.0);
  return sprite.color * saturate(0.5 - half_sides * sprite.rect.z / 2.0);
}

@fragment
fn glyph_color(sprite: Sprite) -> @location(0) vec4f {
  let pixels = glyph_distance(sprite.region, uv_of(sprite)) * sprite.rect.z / f32(sprite.region.y);
  return glyph_ink(sprite.region, sprite.color) * saturate(0.5 - pixels);
}
