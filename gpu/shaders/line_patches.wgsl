// The patches of a line.

// Legs and joins overlap by this many pixels, so that rounding leaves no crack between them.
const OVERLAP = 1.0 / 512.0;

// The share of each quarter that is inside an edge. If edges are hard, all four are the pixel's centre.
fn inside_edge(inside: vec4f, slant: vec2f) -> vec4f {
  return select(step(vec4f(0.0), inside), covered(2.0 * inside, slant), is_smooth());
}

fn inside_strip(from_middle: vec4f, half: vec4f, slant: vec2f) -> vec4f {
  return max(vec4f(0.0), inside_edge(half - from_middle, slant) + inside_edge(half + from_middle, slant) - 1.0);
}

fn inside_end(inside: vec4f, end: u32, half: f32, slant: vec2f) -> vec4f {
  // What goes on beyond a join or a round cap's middle is drawn by itself, and that edge must not show.
  let hard = step(vec4f(-OVERLAP), inside);
  return select(inside_edge(inside + select(0.0, half, end == END_SQUARE), slant), hard, end >= END_ROUND);
}

fn leg_shares(leg: u32, pixel_x: vec4f, pixel_y: vec4f) -> vec4f {
  let place = page_floats(leg + LEG_PLACE);
  let size = page_floats(leg + LEG_SIZE);
  let start = u32(size.w) & 3;
  let end = u32(size.w) >> 2;
  let x = pixel_x - place.x;
  let y = pixel_y - place.y;
  let along = x * place.z + y * place.w;
  let aside = y * place.z - x * place.w;
  let slant = slant_of(place.zw);

  let taper = (size.z - size.y) / max(size.x, 1e-6);
  let half = size.y + taper * clamp(along, vec4f(0.0), vec4f(size.x));
  let narrow = select(vec4f(1.0), vec4f(inverseSqrt(1.0 + taper * taper)), (along > vec4f(0.0)) & (along < vec4f(size.x)));
  let between = inside_end(along, start, size.y, slant) + inside_end(size.x - along, end, size.z, slant) - 1.0;
  var shares = inside_strip(aside * narrow, half * narrow, slant) * max(vec4f(0.0), between);

  if (start >= END_ROUND) {
    var away = sqrt(x * x + y * y);
    var is_there = vec4f(1.0);
    if (start == END_JOIN) {
      let join = page_floats(leg + LEG_JOIN);
      let outward = (join.xy - place.zw) / max(distance(join.xy, place.zw), 1e-3);
      let sides = max(abs(aside), abs(y * join.x - x * join.y));
      away = max(max(sides, away - join.z), x * outward.x + y * outward.y + join.w);
      is_there = step(along, vec4f(OVERLAP)) * step(vec4f(-OVERLAP), x * join.x + y * join.y);
    }
    shares = max(shares, is_there * inside_strip(away, vec4f(size.y), slant));
  }
  if (end == END_ROUND) {
    let past = along - size.x;
    shares = max(shares, inside_strip(sqrt(past * past + aside * aside), vec4f(size.z), slant));
  }
  return shares;
}

// How far along a leg, from 0 to 1, its nearest point on screen is.
fn along_leg(leg: u32, centre: vec2f) -> f32 {
  let place = page_floats(leg + LEG_PLACE);
  return saturate(dot(centre - place.xy, place.zw) / max(page_floats(leg + LEG_SIZE).x, 1e-6));
}

// It is premultiplied.
fn leg_color(leg: u32, at: f32) -> vec4f {
  let over_w = page_floats(leg + LEG_DEPTH).zw * vec2f(1.0 - at, at);
  let in_world = over_w.y / max(over_w.x + over_w.y, 1e-30);
  let color = mix(page_floats(leg + LEG_COLORS), page_floats(leg + LEG_COLORS + 1), in_world);
  return vec4f(color.rgb, 1.0) * color.a;
}

// The union of the legs in a patch's list. The nearest gives the depth, and the colour of as much as it covers.
fn ink_of(shaded: Shaded) -> Ink {
  let centre = in_frame(shaded.position);
  let x = centre.x + select(vec4f(NUDGE.x), QUARTER_X, is_smooth());
  let y = centre.y + select(vec4f(NUDGE.y), QUARTER_Y, is_smooth());
  var shares = vec4f(0.0);
  var nearest = 0u;
  var nearest_share = 0.0;
  var depth = -1.0;
  // For each quarter, the nearest leg that covers most of it.
  var owners = vec4u(0);
  var owner_depths = vec4f(-1.0);
  for (var entry = shaded.unit; entry != 0; entry = u32(page_floats(entry).y)) {
    let leg = u32(page_floats(entry).x);
    let own = leg_shares(leg, x, y);
    shares = max(shares, own);
    let depths = page_floats(leg + LEG_DEPTH);
    let own_depth = depths.x + along_leg(leg, centre) * (depths.y - depths.x);
    // The list runs backwards, so the first of those that are level wins.
    if (any(own > vec4f(1e-3)) && own_depth >= depth) {
      nearest = leg;
      nearest_share = dot(own, vec4f(0.25));
      depth = own_depth;
    }
    let takes = (own > vec4f(0.5)) & (vec4f(own_depth) >= owner_depths);
    owners = select(owners, vec4u(leg), takes);
    owner_depths = select(owner_depths, vec4f(own_depth), takes);
  }
  // With no leg to read, the colour could be infinite, and a float target would keep that times 0 as NaN.
  if (nearest == 0) {
    return Ink();
  }
  let share = dot(shares, vec4f(0.25));
  let at = along_leg(nearest, centre);
  var color = leg_color(nearest, at);
  let others = select(owners, vec4u(0), owners == vec4u(nearest));
  let other = max(max(others.x, others.y), max(others.z, others.w));
  if (other != 0) {
    color = mix(leg_color(other, along_leg(other, centre)), color, nearest_share / share);
  }
  let size = page_floats(nearest + LEG_SIZE);
  return Ink(painted(vec4f(color.rgb / max(color.a, 1e-30), color.a), share, shaded), depth, 2.0 * mix(size.y, size.z, at));
}
