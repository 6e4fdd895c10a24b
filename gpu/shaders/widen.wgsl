// Lines: clip the segment, project it, and only then widen it to a rectangle that holds its caps.
//
// A compute pass does this once a segment. In the vertex shader it ran once a corner, and on one thread of a software
// driver, where it took most of a frame.

// Four corners a segment. Only the first needs a colour and a reach, as flat values come from it in both triangles.
@group(2) @binding(0) var<storage, read_write> corners: array<u32>;

// The segments are drawn by `segments.wgsl`, which needs more of each than its corners.
override is_shaped: bool = false;

// How far a clip-space point is inside the left, bottom and far planes, and inside the right, top and near ones.
fn inside_low(point: vec4f, guard: vec2f) -> vec3f {
  return vec3f(guard * point.w, 0.0) + point.xyz;
}

fn inside_high(point: vec4f, guard: vec2f) -> vec3f {
  return vec3f(guard * point.w, point.w) - point.xyz;
}

// The range of a segment, from 0 to 1, that is inside three planes. It is empty if its first is above its second.
fn kept_range(start: vec3f, end: vec3f) -> vec2f {
  let start_out = start < vec3f(0.0);
  let end_out = end < vec3f(0.0);
  let crossing = start / select(vec3f(1.0), start - end, start_out != end_out);
  let enter = select(vec3f(0.0), select(crossing, vec3f(2.0), end_out), start_out);
  let leave = select(vec3f(1.0), crossing, end_out & !start_out);
  return vec2f(max(enter.x, max(enter.y, enter.z)), min(leave.x, min(leave.y, leave.z)));
}

fn write_corner(corner: u32, is_drawn: bool, tip: vec3f, offset: vec2f) {
  let position = bitcast<vec3u>(select(NOWHERE.xyz, vec3f(tip.xy + offset, flipped_depth(saturate(tip.z))), is_drawn));
  let at = corner * CORNER_WORDS + CORNER_POSITION;
  corners[at] = position.x;
  corners[at + 1] = position.y;
  corners[at + 2] = position.z;
}

fn write_shape(corner: u32, numbers: vec3f) {
  let at = corner * CORNER_WORDS + CORNER_REACH;
  corners[at] = bitcast<u32>(numbers.x);
  corners[at + 1] = bitcast<u32>(numbers.y);
  corners[at + 2] = bitcast<u32>(numbers.z);
}

@compute @workgroup_size(SEGMENTS_PER_WORKGROUP)
fn widen(@builtin(global_invocation_id) id: vec3u) {
  let range = page[PAGE_SEGMENTS];
  if (id.x >= range.y) {
    return;
  }
  let first = (range.x + id.x) * SEGMENT_UNITS;
  let head = page[first + SEGMENT_START];
  let pose = pose_of(head.w);
  let start = to_clip(pose, point_of(head));
  let to_end = to_clip(pose, vec4f(page_floats(first + SEGMENT_TO_END).xyz, 0.0));
  let end = start + to_end;

  // The sides are clipped too, to a guard band: a cut end can lie so far off screen that f32 loses its width.
  let half_screen = screen_size() / 2.0;
  let guard = 1.0 + GUARD_BAND * max(1.0, pixel_ratio()) / half_screen;
  let low = kept_range(inside_low(start, guard), inside_low(end, guard));
  let high = kept_range(inside_high(start, guard), inside_high(end, guard));
  let enter = max(low.x, high.x);
  let leave = min(low.y, high.y);
  let a = start + enter * to_end;
  let b = start + leave * to_end;
  let a_ndc = a.xyz / a.w;
  let b_ndc = b.xyz / b.w;

  // Equal to the difference of the projections, without the cancellation that would skew a short segment's caps.
  let span = (to_end.xy - a_ndc.xy * to_end.w) * ((leave - enter) / b.w) * half_screen;
  let pixels = length(span);
  let end_on = pixels < SQUARE_BELOW;
  let along = select(span / pixels, vec2f(1.0, 0.0), end_on);

  let middle = vec3f((a_ndc.xy + b_ndc.xy) / 2.0, max(a_ndc.z, b_ndc.z));
  let tail = select(a_ndc, middle, end_on);
  let tip = select(b_ndc, middle, end_on);
  let cap = page[head.w + ROW_OBJECT_ID].y;
  let cap_length = select(pose.width / 2.0, 0.0, cap == END_BUTT);
  let fringe = select(0.0, view_floats(VIEW_PLACE).w * (abs(along.x) + abs(along.y)) / 2.0, is_shaped);
  let forward = along * (cap_length + fringe) / half_screen;
  let sideways = vec2f(-along.y, along.x) * (pose.width / 2.0 + fringe) / half_screen;
  let is_drawn = enter <= leave && !(end_on && cap == END_BUTT);
  if (is_shaped) {
    let half_length = select(pixels / 2.0, 0.0, end_on) + cap_length;
    let in_target = (1.0 + vec2f(middle.x, -middle.y)) * half_screen + view_floats(VIEW_PLACE).xy;
    write_shape(4 * id.x + 1, vec3f(in_target, half_length));
    write_shape(4 * id.x + 2, vec3f(along.x, -along.y, f32(cap == END_ROUND)));
  }
  write_corner(4 * id.x, is_drawn, tail, -forward - sideways);
  write_corner(4 * id.x + 1, is_drawn, tip, forward - sideways);
  write_corner(4 * id.x + 2, is_drawn, tip, forward + sideways);
  write_corner(4 * id.x + 3, is_drawn, tail, -forward + sideways);

  let at = 4 * id.x * CORNER_WORDS;
  let color = for_target(page_floats(head.w + ROW_EDGE_COLOR));
  corners[at + CORNER_REACH] = bitcast<u32>(SURFACE_BIAS_REACH_PER_WIDTH * pose.width);
  corners[at + CORNER_COLOR] = pack2x16unorm(color.rg);
  corners[at + CORNER_COLOR + 1] = pack2x16unorm(color.ba);
}
