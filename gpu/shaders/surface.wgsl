// The depth of what lies on a surface. `SURFACE_BIAS` in the core says why it reads the scene's slope.

@group(SCENE_GROUP) @binding(0) var scene_depth: Texels;

// The stored depth of a pixel's first sample.
fn scene_at(pixel: vec2i) -> f32 {
  let last = vec2i(screen_size()) - 1;
  let mirrored = max(vec2i(0), last - abs(last - abs(pixel)));
  return textureLoad(scene_depth, mirrored + vec2i(view_floats(VIEW_PLACE).xy), 0).x;
}

fn gentler_slope(pixel: vec2i, here: f32, step: vec2i) -> f32 {
  return min(abs(scene_at(pixel - step) - here), abs(scene_at(pixel + step) - here));
}

fn scene_slope(pixel: vec2i) -> f32 {
  let here = scene_at(pixel);
  return gentler_slope(pixel, here, vec2i(1, 0)) + gentler_slope(pixel, here, vec2i(0, 1));
}

// Adds the bias to a fragment's reversed depth, and gives the depth that the target stores.
fn on_surface(fragment: Tested, position: vec4f, extra_reach: f32) -> Tested {
  let depth = fragment.depth;
  let pull = length(view_floats(VIEW_PULL_OF_Z).xyz - depth * view_floats(VIEW_PULL_OF_W).xyz);
  let reach = view_floats(VIEW_SCREEN).w + extra_reach;
  let slope = scene_slope(vec2i(in_frame(position)));
  let rounding = view_floats(VIEW_DEPTH).z;
  let bias = pull + SURFACE_BIAS_RELATIVE * depth + reach * (slope + rounding) + rounding;
  return Tested(fragment.color, saturate(flipped_depth(depth + bias)));
}

@fragment
fn surface_color(painted: Painted) -> Tested {
  return on_surface(Tested(painted.color, flipped_depth(painted.position.z)), painted.position, painted.reach);
}
