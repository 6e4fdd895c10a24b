// Patches: `patch_list.ts` in the core says what they are. Here `page` is a list of them.
//
// A smooth pixel is measured in four quarters. Taking the larger of two shares is only right for a union where one edge
// crosses, and the quarters make the error at corners and joints four times smaller.

const QUARTER_X = vec4f(-0.25, 0.25, -0.25, 0.25);
const QUARTER_Y = vec4f(-0.25, -0.25, 0.25, 0.25);
// Takes a centre that is exactly on a hard edge to the right and down, so that it belongs to one side only.
const NUDGE = vec2f(1.0 / 128.0, 1.0 / 331.0);
// Legs and joins overlap by this many pixels, so that rounding leaves no crack between them.
const OVERLAP = 1.0 / 512.0;

struct Patch {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) unit: u32,
  @location(1) @interpolate(flat) alpha: f32,
}

@vertex
fn patch_vertex(@builtin(vertex_index) vertex: u32) -> Patch {
  let corner = page_floats(vertex);
  return Patch(vec4f((corner.xy / screen_size() - 0.5) * vec2f(2.0, -2.0), 0.5, 1.0), u32(corner.z), alpha_scale);
}

// What a patch draws at a pixel.
struct Ink {
  color: vec4f,
  share: f32,
  depth: f32,
  width: f32,
}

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
fn line_ink(first: u32, centre: vec2f) -> Ink {
  let x = centre.x + select(vec4f(NUDGE.x), QUARTER_X, is_smooth());
  let y = centre.y + select(vec4f(NUDGE.y), QUARTER_Y, is_smooth());
  var shares = vec4f(0.0);
  var nearest = 0u;
  var nearest_share = 0.0;
  var depth = -1.0;
  // For each quarter, the nearest leg that covers most of it.
  var owners = vec4u(0);
  var owner_depths = vec4f(-1.0);
  for (var entry = first; entry != 0; entry = u32(page_floats(entry).y)) {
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
  return Ink(vec4f(color.rgb / max(color.a, 1e-30), color.a), share, depth, 2.0 * mix(size.y, size.z, at));
}

// `edge` is a normal, and how far the pixel's centre is inside.
fn inside_smooth_edge(edge: vec3f) -> vec4f {
  return covered(2.0 * (edge.z + edge.x * QUARTER_X + edge.y * QUARTER_Y), slant_of(edge.xy));
}

fn face_ink(face: u32, centre: vec2f) -> Ink {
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
  return Ink(color, f32(is_inside) * dot(shares, vec4f(0.25)), clamp(dot(plane.xyz, at), origin.z, origin.w), 0.0);
}

fn painted(ink: Ink, fragment: Patch) -> vec4f {
  return vec4f(for_target(ink.color).rgb, 1.0) * (ink.color.a * ink.share * fragment.alpha);
}

fn tested(ink: Ink, fragment: Patch) -> Tested {
  return Tested(painted(ink, fragment), flipped_depth(saturate(ink.depth)));
}

fn biased(ink: Ink, fragment: Patch) -> Tested {
  return on_surface(Tested(painted(ink, fragment), ink.depth), fragment.position, SURFACE_BIAS_REACH_PER_WIDTH * ink.width);
}

@fragment
fn edge_patch_color(fragment: Patch) -> @location(0) vec4f {
  return painted(line_ink(fragment.unit, in_frame(fragment.position)), fragment);
}

@fragment
fn tested_edge_patch_color(fragment: Patch) -> Tested {
  return tested(line_ink(fragment.unit, in_frame(fragment.position)), fragment);
}

@fragment
fn surface_edge_patch_color(fragment: Patch) -> Tested {
  return biased(line_ink(fragment.unit, in_frame(fragment.position)), fragment);
}

@fragment
fn fill_patch_color(fragment: Patch) -> @location(0) vec4f {
  return painted(face_ink(fragment.unit, in_frame(fragment.position)), fragment);
}

@fragment
fn tested_fill_patch_color(fragment: Patch) -> Tested {
  return tested(face_ink(fragment.unit, in_frame(fragment.position)), fragment);
}

@fragment
fn surface_fill_patch_color(fragment: Patch) -> Tested {
  return biased(face_ink(fragment.unit, in_frame(fragment.position)), fragment);
}
