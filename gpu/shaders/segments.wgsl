// Segments with smooth edges or round caps. `widen.wgsl` makes their quads, with room for the smooth edge.

struct Shaped {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) color: vec4f,
  // Its middle and its direction, in pixels. Interpolating them would take on the rounding of the corners.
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

fn segment_share(shaped: Shaped) -> f32 {
  let offset = in_frame(shaped.position) - shaped.place.xy;
  let along = shaped.place.zw;
  let at = abs(vec2f(dot(offset, along), offset.y * along.x - offset.x * along.y));
  let half = shaped.size.xy;
  let past = max(0.0, at.x - half.x + half.y) * shaped.size.z;
  let from_core = sqrt(past * past + at.y * at.y);
  if (!is_smooth()) {
    return f32(past == 0.0 || from_core <= half.y);
  }
  let shares = covered(vec4f(half - vec2f(at.x, from_core), half + vec2f(at.x, from_core)), slant_of(along));
  let strips = shares.xy + shares.zw - 1.0;
  // A round cap's own edge ends the line. The strip along it then only counts for a dot smaller than a pixel.
  return strips.y * select(strips.x, min(1.0, 2.0 * half.x), shaped.size.z > 0.0);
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
