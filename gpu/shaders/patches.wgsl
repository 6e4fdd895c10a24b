// Patches: `patch_list.ts` in the core says what they are. Here `page` is a list of them.
//
// A smooth pixel is measured in four quarters. Taking the larger of two shares is only right for a union where one edge
// crosses, and the quarters make the error at corners and joints four times smaller.

const QUARTER_X = vec4f(-0.25, 0.25, -0.25, 0.25);
const QUARTER_Y = vec4f(-0.25, -0.25, 0.25, 0.25);
// Takes a centre that is exactly on a hard edge to the right and down, so that it belongs to one side only.
const NUDGE = vec2f(1.0 / 128.0, 1.0 / 331.0);

struct Shaded {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) unit: u32,
  @location(1) @interpolate(flat) alpha: f32,
}

@vertex
fn patch_vertex(@builtin(vertex_index) vertex: u32) -> Shaded {
  let corner = page_floats(vertex);
  return Shaded(vec4f((corner.xy / screen_size() - 0.5) * vec2f(2.0, -2.0), 0.5, 1.0), u32(corner.z), alpha_scale);
}

// A straight colour, over a share of the pixel.
fn painted(color: vec4f, share: f32, shaded: Shaded) -> vec4f {
  return vec4f(for_target(color).rgb, 1.0) * (color.a * share * shaded.alpha);
}
