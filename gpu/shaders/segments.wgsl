// Lines: clip the segment, project it, and only then widen it to a rectangle with square caps.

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

@vertex
fn edge_vertex(@builtin(vertex_index) vertex: u32) -> Painted {
  let first = (vertex >> 2) * SEGMENT_UNITS;
  let head = page[first + SEGMENT_START];
  let pose = pose_of(head.w);
  let start = to_clip(pose, point_of(head));
  let to_end = to_clip(pose, vec4f(page_floats(first + SEGMENT_TO_END).xyz, 0.0));
  let end = start + to_end;

  // The sides are clipped too, to a guard band: some drivers bend an edge whose far corner is way off screen.
  let half_screen = screen_size() / 2.0;
  let guard = 1.0 + GUARD_BAND / half_screen;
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

  let corner = corner_of(vertex);
  let sides = select(vec2f(-0.5), vec2f(0.5), corner) * pose.width;
  let middle = vec3f((a_ndc.xy + b_ndc.xy) / 2.0, max(a_ndc.z, b_ndc.z));
  let tip = select(select(a_ndc, b_ndc, corner.x), middle, end_on);
  let offset = (along * sides.x + vec2f(-along.y, along.x) * sides.y) / half_screen;
  let position = select(NOWHERE, vec4f(tip.xy + offset, saturate(tip.z), 1.0), enter <= leave);
  return Painted(position, step_color(head.w + ROW_EDGE_COLOR), SURFACE_BIAS_REACH_PER_WIDTH * pose.width);
}
