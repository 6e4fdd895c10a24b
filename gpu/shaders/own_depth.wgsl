// The entry points of a shader whose fragments work out their own depth. It defines `Shaded`, which its vertices give,
// and `ink_of`.

struct Ink {
  // Premultiplied, and in the target's space.
  color: vec4f,
  // Reversed.
  depth: f32,
  // Of a line, in pixels.
  width: f32,
}

// A pass with no depth attachment refuses a shader that says its depth.
@fragment
fn ink_color(shaded: Shaded) -> @location(0) vec4f {
  return ink_of(shaded).color;
}

@fragment
fn tested_ink_color(shaded: Shaded) -> Tested {
  let ink = ink_of(shaded);
  return Tested(ink.color, flipped_depth(saturate(ink.depth)));
}

@fragment
fn surface_ink_color(shaded: Shaded) -> Tested {
  let ink = ink_of(shaded);
  return on_surface(Tested(ink.color, ink.depth), shaded.position, SURFACE_BIAS_REACH_PER_WIDTH * ink.width);
}
