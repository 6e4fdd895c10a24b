// Takes the host's colour, depth and ids, in any format, to one sample, and to the forms that a frame record has.

@group(0) @binding(0) var source: Source;
@group(0) @binding(0) var source_ids: texture_2d<u32>;
@group(1) @binding(0) var before: texture_2d<f32>;
@group(2) @binding(0) var scene: Source;

override samples: i32;
override holds_linear: bool;
// The pass blends in the other space than the one that the texture holds.
override converts: bool;

// The alpha of a pixel that looks as any other, but has a mark: see where each is written.
const MARKED = 254.0 / 255.0;
// Four steps of a 24-bit depth buffer.
const ROUNDING = 4.0 / 16777216.0;

struct Pixel {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) origin: vec2i,
  // The overrides, which only a vertex shader is given.
  @location(1) @interpolate(flat) samples: i32,
  @location(2) @interpolate(flat) holds_linear: u32,
  @location(3) @interpolate(flat) converts: u32,
}

// The frame's origin comes as the instance, so that no buffer is written.
@vertex
fn resolve_vertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) origin: u32) -> Pixel {
  let position = vec4f(select(-1.0, 3.0, vertex == 1), select(-1.0, 3.0, vertex == 2), 0.0, 1.0);
  return Pixel(position, vec2i(vec2u(origin & 0xffff, origin >> 16)), samples, u32(holds_linear), u32(converts));
}

struct Resolved {
  mean: vec4f,
  is_mixed: bool,
}

fn resolve(pixel: Pixel) -> Resolved {
  let at = vec2i(pixel.position.xy) + pixel.origin;
  let first = textureLoad(source, at, 0);
  var sum = vec4f();
  var is_mixed = false;
  for (var index = 1; index < pixel.samples; index++) {
    let gap = textureLoad(source, at, index) - first;
    sum += gap;
    is_mixed |= any(gap != vec4f());
  }
  return Resolved(first + sum / f32(pixel.samples), is_mixed);
}

// A record is opaque, so a translucent colour is laid over black, in the space that the pass blends in.
fn levels(pixel: Pixel, color: vec4f, is_translucent: bool) -> vec3f {
  let alpha = select(1.0, color.a, is_translucent);
  let straight = saturate(color.rgb / max(alpha, 1e-9));
  if (pixel.holds_linear == 1) {
    return linear_to_srgb(straight) * alpha;
  }
  return select(straight, linear_to_srgb(srgb_to_linear(straight) * alpha), is_translucent);
}

// It marks the pixels that the pass will take as translucent, as `over` in copy.wgsl does.
@fragment
fn record_color(pixel: Pixel) -> @location(0) vec4f {
  let color = resolve(pixel).mean;
  let is_translucent = pixel.converts == 1 && color.a < 1.0 && all(color.rgb <= vec3f(color.a));
  return vec4f(levels(pixel, color, is_translucent), select(1.0, MARKED, is_translucent));
}

// It marks the pixels that overlays changed, and whose samples differ.
fn result_of(pixel: Pixel) -> vec4f {
  let under = textureLoad(before, vec2i(pixel.position.xy), 0);
  let resolved = resolve(pixel);
  let color = levels(pixel, resolved.mean, under.a < 1.0);
  let is_changed = any(abs(color - under.rgb) > vec3f(0.6 / 255.0));
  return vec4f(color, select(1.0, MARKED, resolved.is_mixed && is_changed));
}

@fragment
fn record_result(pixel: Pixel) -> @location(0) vec4f {
  return result_of(pixel);
}

// It also marks the scene's edges, where one depth cannot stand for all samples. On a surface, each sample's depth
// changes alike from one pixel to the next.
@fragment
fn record_sampled_result(pixel: Pixel) -> @location(0) vec4f {
  let at = vec2i(pixel.position.xy) + pixel.origin;
  let last = vec2i(textureDimensions(scene)) - 1;
  var is_edge = false;
  for (var side = 0; side < 4; side++) {
    let near = clamp(at + array(vec2i(1, 0), vec2i(-1, 0), vec2i(0, 1), vec2i(0, -1))[side], vec2i(), last);
    var least = 1.0;
    var most = -1.0;
    for (var index = 0; index < pixel.samples; index++) {
      let change = textureLoad(scene, near, index).x - textureLoad(scene, at, index).x;
      least = min(least, change);
      most = max(most, change);
    }
    is_edge |= most - least > 0.5 * min(abs(least), abs(most)) + ROUNDING;
  }
  let result = result_of(pixel);
  return vec4f(result.rgb, select(result.a, MARKED, is_edge));
}

// On a flat surface, the mean of the samples is the depth at the pixel's centre.
fn depth_of(pixel: Pixel) -> f32 {
  return saturate(resolve(pixel).mean.x);
}

@fragment
fn resolve_depth(pixel: Pixel) -> @builtin(frag_depth) f32 {
  return depth_of(pixel);
}

@fragment
fn record_depth(pixel: Pixel) -> @location(0) f32 {
  return depth_of(pixel);
}

@fragment
fn record_ids(pixel: Pixel) -> @location(0) u32 {
  return textureLoad(source_ids, vec2i(pixel.position.xy) + pixel.origin, 0).x;
}
