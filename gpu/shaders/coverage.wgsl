// The share of a square pixel that a straight edge leaves covered.

// How a unit normal meets the pixel: its larger and its smaller component.
fn slant_of(normal: vec2f) -> vec2f {
  let size = abs(normal);
  return vec2f(max(size.x, size.y), max(min(size.x, size.y), 1e-3));
}

// The exact area, for four pixels whose centres are so far inside the edge. A ramp one pixel wide was turned down: it
// gives a thin diagonal line a sixth too much ink or too little, so that the line flickers as it moves.
fn covered(inside: vec4f, slant: vec2f) -> vec4f {
  let reach = max(vec4f(0.0), (slant.x + slant.y) / 2.0 - abs(inside));
  let in_corner = min(reach, vec4f(slant.y));
  let beyond = (in_corner * in_corner * (0.5 / slant.y) + reach - in_corner) / slant.x;
  return select(beyond, 1.0 - beyond, inside > vec4f(0.0));
}

fn is_smooth() -> bool {
  return view_floats(VIEW_PLACE).w > 0.0;
}
