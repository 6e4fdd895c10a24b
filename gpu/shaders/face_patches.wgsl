// The patch of a face.

// `edge` is a normal, and how far the pixel's centre is inside.
fn inside_smooth_edge(edge: vec3f) -> vec4f {
  return covered(2.0 * (edge.z + edge.x * QUARTER_X + edge.y * QUARTER_Y), slant_of(edge.xy));
}

fn ink_of(shaded: Shaded) -> Ink {
  let face = shaded.unit;
  let centre = in_frame(shaded.position);
  let origin = page_floats(face + PATCH_FACE_ORIGIN);
  let plane = page_floats(face + PATCH_FACE_DEPTH);
  let end = face + PATCH_FACE_EDGES + u32(plane.w);
  // The normals and distances of the two nearest smooth edges.
  var first = vec3f(1.0, 0.0, 1e9);
  var second = first;
  var is_inside = true;
  for (var unit = face + PATCH_FACE_EDGES; unit < end; unit++) {
    let edge = page_floats(unit);
    let own = vec3f(edge.xy, dot(edge.xyz, vec3f(centre, 1.0)));
    if (edge.w > 0.0) {
      second = select(select(second, own, own.z < second.z), first, own.z < first.z);
      first = select(first, own, own.z < first.z);
    } else {
      // The face beyond a seam has the opposite numbers, so exactly one of the two passes.
      let nudge = dot(edge.xy, NUDGE);
      is_inside &= own.z + nudge > 0.0 || (own.z + nudge == 0.0 && nudge > 0.0);
    }
  }
  // Edges that face each other cut away different parts of a pixel, and edges that face one way cut away the same part.
  let a = inside_smooth_edge(first);
  let b = inside_smooth_edge(second);
  let shares = mix(saturate(a + b - 1.0), min(a, b), 0.5 + 0.5 * dot(first.xy, second.xy));
  let at = vec3f(centre - origin.xy, 1.0);
  var color = page_floats(face + PATCH_FACE_COLOR);
  if (color.a < 0.0) {
    let weights = max(vec3f(0.0), at * mat3x3f(page_floats(end).xyz, page_floats(end + 1).xyz, page_floats(end + 2).xyz));
    let colors = mat3x4f(page_floats(end + 3), page_floats(end + 4), page_floats(end + 5));
    color = colors * weights / max(weights.x + weights.y + weights.z, 1e-30);
  }
  let share = f32(is_inside) * dot(shares, vec4f(0.25));
  return Ink(painted(color, share, shaded), clamp(dot(plane.xyz, at), origin.z, origin.w), 0.0);
}
