// Passes that take whole textures from one to another, sample by sample.

@group(0) @binding(0) var source: Texels;
@group(1) @binding(0) var under: Texels;

// WebGPU cannot copy into a depth32float texture. `resolve_depth` would serve, but is far slower on a software driver.
@fragment
fn copy_depth(@builtin(position) position: vec4f) -> @builtin(frag_depth) f32 {
  return textureLoad(source, vec2i(position.xy), 0).x;
}

@fragment
fn copy_color(@builtin(position) position: vec4f, @builtin(sample_index) index: u32) -> @location(0) vec4f {
  return textureLoad(source, vec2i(position.xy), i32(index));
}

// `source` over `under`, each premultiplied in its own space. The blend is in the first's space, and the result in the other.
fn over(pixel: vec2i, index: i32, top_is_linear: bool) -> vec4f {
  let top = textureLoad(source, pixel, index);
  if (top.a == 0.0) {
    discard;
  }
  let below = textureLoad(under, pixel, index);
  // A colour above its alpha is not premultiplied: the host is opaque, and keeps something else there.
  let alpha = select(1.0, below.a, all(below.rgb <= vec3f(below.a)));
  let straight = below.rgb / max(alpha, 1e-9);
  let converted = select(linear_to_srgb(straight), srgb_to_linear(straight), top_is_linear);
  let sum = top + vec4f(converted, 1.0) * (alpha * (1.0 - top.a));
  let blended = sum.rgb / max(sum.a, 1e-9);
  let color = select(srgb_to_linear(blended), linear_to_srgb(blended), top_is_linear);
  return vec4f(color * sum.a, below.a + top.a * (1.0 - below.a));
}

@fragment
fn over_in_linear(@builtin(position) position: vec4f, @builtin(sample_index) index: u32) -> @location(0) vec4f {
  return over(vec2i(position.xy), i32(index), true);
}

@fragment
fn over_in_srgb(@builtin(position) position: vec4f, @builtin(sample_index) index: u32) -> @location(0) vec4f {
  return over(vec2i(position.xy), i32(index), false);
}
