// WebGPU cannot copy into a depth32float texture, so recorded depth is written to it by a full-screen pass.

@group(0) @binding(0) var recorded: texture_2d<f32>;

@vertex
fn cover_screen(@builtin(vertex_index) vertex: u32) -> @builtin(position) vec4f {
  return vec4f(select(-1.0, 3.0, vertex == 1), select(-1.0, 3.0, vertex == 2), 0.0, 1.0);
}

@fragment
fn copy_depth(@builtin(position) position: vec4f) -> @builtin(frag_depth) f32 {
  return textureLoad(recorded, vec2i(position.xy), 0).x;
}
