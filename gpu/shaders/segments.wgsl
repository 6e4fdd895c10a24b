// Segments with smooth edges or round caps. `widen.wgsl` makes their quads, with room for the smooth edge.

struct Shaped {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) color: vec4f,
  // Its middle in the target and its direction, in pixels. Interpolating would take on the corners' rounding.
  @location(1) @interpolate(flat) place: vec4f,
  // Half its length with its caps, half its width, and 1 if its caps are round.
  @location(2) @interpolate(flat) size: vec3f,
}

@vertex
fn shaped_vertex(
  @location(0) position_and_reach: vec4f,
  @location(1) color: vec4f,
  @location(2) middle_and_half_length: vec3f,
  @location(3) along_and_is_round: vec3f,
) -> Shaped {
  let half_width = position_and_reach.w / (2.0 * SURFACE_BIAS_REACH_PER_WIDTH);
  return Shaped(
    vec4f(position_and_reach.xyz, 1.0),
    step_color(color),
    vec4f(middle_and_half_length.xy, along_and_is_round.xy),
    vec3f(middle_and_half_length.z, half_width, along_and_is_round.z),
  );
}

// How far a fragment is from the segment's middle, along it and across it.
fn from_middle(shaped: Shaped) -> vec2f {
  let offset = shaped.position.xy - shaped.place.xy;
  let along = shaped.place.zw;
  return abs(vec2f(dot(offset, along), offset.y * along.x - offset.x * along.y));
}

// The sides are measured exactly. The ends are short, so a ramp serves for them.
fn smooth_share(shaped: Shaped, at: vec2f) -> f32 {
  let half = shaped.size.xy;
  let sides = covered(vec4f(half.y - at.y, half.y + at.y, 0.0, 0.0), slant_of(shaped.place.zw));
  return (sides.x + sides.y - 1.0) * saturate(min(half.x + 0.5 - at.x, 2.0 * half.x));
}

fn segment_share(shaped: Shaped) -> f32 {
  let at = from_middle(shaped);
  let is_round = shaped.size.z;
  let past = max(0.0, at.x - shaped.size.x + shaped.size.y) * is_round;
  let from_core = length(vec2f(past, at.y));
  if (!is_smooth()) {
    return f32(past == 0.0 || from_core <= shaped.size.y);
  }
  // A round cap is the sides bent round, so the ends then only count for a dot smaller than a pixel.
  return smooth_share(shaped, vec2f(at.x * (1.0 - is_round), from_core));
}

// For smooth edges and no round cap. A software driver runs every branch, and this takes a tenth less of its time.
@fragment
fn smooth_color(shaped: Shaped) -> @location(0) vec4f {
  return shaped.color * smooth_share(shaped, from_middle(shaped));
}

@fragment
fn shaped_color(shaped: Shaped) -> @location(0) vec4f {
  return shaped.color * segment_share(shaped);
}

@fragment
fn surface_shaped_color(shaped: Shaped) -> Tested {
  let fragment = Tested(shaped.color * segment_share(shaped), flipped_depth(shaped.position.z));
  return on_surface(fragment, shaped.position, 2.0 * SURFACE_BIAS_REACH_PER_WIDTH * shaped.size.y);
}
