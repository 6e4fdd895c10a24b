// What every shader of the draw list shares. The constants in capitals come from `source.ts`.
//
// Every primitive is a quad, and one index buffer serves them all. One instance a quad was turned down: software
// drivers then run each instance's four vertices alone, in lanes built for eight or more.

@group(0) @binding(0) var<uniform> view: array<vec4u, VIEW_UNITS>;
@group(1) @binding(0) var<storage, read> page: array<vec4u>;

// The share of its alpha that this step of a bucket keeps.
override alpha_scale: f32 = 1.0;

fn view_floats(unit: u32) -> vec4f {
  return bitcast<vec4f>(view[unit]);
}

fn page_floats(unit: u32) -> vec4f {
  return bitcast<vec4f>(page[unit]);
}

fn screen_size() -> vec2f {
  return view_floats(VIEW_SCREEN).xy;
}

// A row's transform, from its item's space to the world less the eye.
struct Pose {
  x: vec4f,
  y: vec4f,
  z: vec4f,
  width: f32,
}

fn pose_of(row: u32) -> Pose {
  let cell = page[row + ROW_CELL];
  let whole = vec3f(bitcast<vec3i>(cell.xyz) - bitcast<vec3i>(view[VIEW_EYE_CELL].xyz));
  let x = page_floats(row + ROW_MATRIX);
  let y = page_floats(row + ROW_MATRIX + 1);
  let z = page_floats(row + ROW_MATRIX + 2);
  let origin = whole + (vec3f(x.w, y.w, z.w) - view_floats(VIEW_EYE_REST).xyz);
  let width = bitcast<f32>(cell.w) * pixel_ratio();
  return Pose(vec4f(x.xyz, origin.x), vec4f(y.xyz, origin.y), vec4f(z.xyz, origin.z), width);
}

// `local` is a point if its w is 1, and a direction if it is 0.
fn placed(pose: Pose, local: vec4f) -> vec3f {
  return vec3f(dot(pose.x, local), dot(pose.y, local), dot(pose.z, local));
}

fn to_clip(pose: Pose, local: vec4f) -> vec4f {
  let clip_from_eye = mat4x4f(
    view_floats(VIEW_CLIP_FROM_EYE),
    view_floats(VIEW_CLIP_FROM_EYE + 1),
    view_floats(VIEW_CLIP_FROM_EYE + 2),
    view_floats(VIEW_CLIP_FROM_EYE + 3),
  );
  return clip_from_eye * vec4f(placed(pose, local), local.w);
}

fn point_of(unit: vec4u) -> vec4f {
  return vec4f(bitcast<vec3f>(unit.xyz), 1.0);
}

fn pixel_ratio() -> f32 {
  return view_floats(VIEW_PLACE).z;
}

// A fragment's position, counted from the frame's corner and not the target's.
fn in_frame(position: vec4f) -> vec2f {
  return position.xy - view_floats(VIEW_PLACE).xy;
}

fn for_target(color: vec4f) -> vec4f {
  let is_linear = view[VIEW_IS_LINEAR];
  // With early returns here, lavapipe's compute pass loses memory on every frame.
  let converted = select(linear_to_srgb(color.rgb), srgb_to_linear(color.rgb), is_linear.x == 0);
  return vec4f(select(converted, color.rgb, is_linear.x == is_linear.y), color.a);
}

// Turns a reversed depth into the one that the target stores, and back.
fn flipped_depth(depth: f32) -> f32 {
  return dot(view_floats(VIEW_DEPTH).xy, vec2f(1.0, depth));
}

// A colour as this step of a bucket draws it, premultiplied.
fn step_color(color: vec4f) -> vec4f {
  return vec4f(color.rgb, 1.0) * (color.a * alpha_scale);
}

// Where all four corners of a quad go when it is not drawn. It is in view, since clipping slows a software driver.
const NOWHERE = vec4f(0.0, 0.0, 0.5, 1.0);

struct Painted {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) color: vec4f,
  // The pixels, beyond a fill's, over which the surface bias counts the scene's slope.
  @location(1) @interpolate(flat) reach: f32,
}

// A fragment that says its own depth, which the hardware then tests against each sample.
struct Tested {
  @location(0) color: vec4f,
  @builtin(frag_depth) depth: f32,
}

@vertex
fn edge_vertex(@location(0) position_and_reach: vec4f, @location(1) color: vec4f) -> Painted {
  return Painted(vec4f(position_and_reach.xyz, 1.0), step_color(color), position_and_reach.w);
}

@fragment
fn plain_color(@location(0) @interpolate(flat) color: vec4f) -> @location(0) vec4f {
  return color;
}

// Reading one value fewer takes a fifth off the time of many small quads on an H200.
@fragment
fn opaque_color(@location(0) @interpolate(flat) color: vec4f) -> @location(0) vec4f {
  return vec4f(color.rgb, 1.0);
}
