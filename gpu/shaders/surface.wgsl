// The depth test for what lies on a surface. `SURFACE_BIAS` in the core says why it reads the scene's slope.

@group(2) @binding(0) var scene_depth: texture_2d<f32>;

// Whether this step draws behind the scene, not in front of it.
override draws_hidden: bool = false;

fn scene_at(pixel: vec2i) -> f32 {
  let last = vec2i(screen_size()) - 1;
  let mirrored = max(vec2i(0), last - abs(last - abs(pixel)));
  return textureLoad(scene_depth, mirrored, 0).x;
}

fn gentler_slope(pixel: vec2i, here: f32, step: vec2i) -> f32 {
  return min(abs(scene_at(pixel - step) - here), abs(scene_at(pixel + step) - here));
}

@fragment
fn surface_color(painted: Painted) -> @location(0) vec4f {
  let pixel = vec2i(painted.position.xy);
  let depth = painted.position.z;
  let scene = scene_at(pixel);
  let slope = gentler_slope(pixel, scene, vec2i(1, 0)) + gentler_slope(pixel, scene, vec2i(0, 1));
  let pull = length(view_floats(VIEW_PULL_OF_Z).xyz - depth * view_floats(VIEW_PULL_OF_W).xyz);
  let reach = view_floats(VIEW_SCREEN).w + painted.reach;
  let biased = depth + pull + SURFACE_BIAS_RELATIVE * depth + reach * slope;
  if (!select((biased > scene), (biased < scene), draws_hidden)) {
    discard;
  }
  return painted.color;
}
