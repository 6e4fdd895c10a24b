// Glyphs and images that lie in a plane. The quad is the upright rectangle around what is drawn, and each pixel finds
// its own texel and depth. The sprite's own quad was turned down: its smooth edge needs a pixel more all round, which
// at a grazing angle is any distance in the plane.

struct Shaded {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) color: vec4f,
  @location(1) @interpolate(flat) region: vec4u,
  // Each is linear in a pixel's place from the frame's middle. The texel there is (x, y) / over_w.
  @location(2) @interpolate(flat) x: vec3f,
  @location(3) @interpolate(flat) y: vec3f,
  @location(4) @interpolate(flat) over_w: vec3f,
  @location(5) @interpolate(flat) depth: vec3f,
}

// A clip position whose x and y are in pixels, right of and below the frame's middle.
fn to_pixels(pose: Pose, local: vec4f) -> vec4f {
  return to_clip(pose, local) * vec4f(screen_size() * vec2f(0.5, -0.5), 1.0, 1.0);
}

fn pixel_of(position: vec4f) -> vec2f {
  return position.xy / max(position.w, 1e-20);
}

@vertex
fn plane_vertex(@builtin(vertex_index) vertex: u32) -> Shaded {
  let first = (vertex >> 2) * SPRITE_UNITS;
  let head = page[first + SPRITE_ANCHOR];
  let region = page[first + SPRITE_REGION];
  let rect = page_floats(first + SPRITE_RECT);
  let pose = pose_of(head.w);
  let anchor = to_pixels(pose, point_of(head));
  let right = to_pixels(pose, page_floats(first + SPRITE_RIGHT));
  let down = to_pixels(pose, page_floats(first + SPRITE_DOWN));
  let texel = (rect.zw - rect.xy) / vec2f(region.yz);
  let inset = blank_texels(region.w) * texel;

  // The bounds of what is left of each side between the near and far planes.
  var low = vec2f(1e30);
  var high = vec2f(-1e30);
  var last = anchor + (rect.x + inset.x) * right + (rect.w - inset.y) * down;
  for (var index = 0u; index < 4; index++) {
    let at = select(rect.xy + inset, rect.zw - inset, corner_of(index));
    let corner = anchor + at.x * right + at.y * down;
    let was = vec2f(last.w - last.z, last.z);
    let now = vec2f(corner.w - corner.z, corner.z);
    let starts = select(vec2f(0.0), was / (was - now), was < vec2f(0.0));
    let ends = select(vec2f(0.0), now / (now - was), now < vec2f(0.0));
    if (all(max(was, now) >= vec2f(0.0))) {
      let start = pixel_of(mix(last, corner, max(starts.x, starts.y)));
      let end = pixel_of(mix(corner, last, max(ends.x, ends.y)));
      low = min(low, min(start, end));
      high = max(high, max(start, end));
    }
    last = corner;
  }

  let determinant = dot(cross(right.xyw, down.xyw), anchor.xyw);
  let across = cross(down.xyw, anchor.xyw) / determinant;
  let below = cross(anchor.xyw, right.xyw) / determinant;
  let over_w = cross(right.xyw, down.xyw) / determinant;
  let pixel = select(low - PLANE_FILTER_PADDING, high + PLANE_FILTER_PADDING, corner_of(vertex));
  let ndc = clamp(2.0 * pixel / screen_size(), vec2f(-1.0), vec2f(1.0));
  return Shaded(
    select(NOWHERE, vec4f(ndc.x, -ndc.y, 0.5, 1.0), low.x <= high.x && determinant != 0.0),
    step_color(page_floats(head.w + ROW_EDGE_COLOR)),
    region,
    (across - rect.x * over_w) / texel.x,
    (below - rect.y * over_w) / texel.y,
    over_w,
    right.z * across + down.z * below + anchor.z * over_w,
  );
}

// A slanted pixel covers a long, thin patch of the picture, so it is the mean of a row of small round taps.
struct Patch {
  middle: vec2f,
  // From one tap to the next, and the width of each, in texels.
  stride: vec2f,
  step: f32,
  count: f32,
  depth: f32,
  is_drawn: bool,
}

fn patch_of(sprite: Shaded) -> Patch {
  let pixel = vec3f(in_frame(sprite.position) - screen_size() / 2.0, 1.0);
  let w = 1.0 / dot(sprite.over_w, pixel);
  let middle = vec2f(dot(sprite.x, pixel), dot(sprite.y, pixel)) * w;
  let x = (sprite.x.xy - middle.x * sprite.over_w.xy) * w;
  let y = (sprite.y.xy - middle.y * sprite.over_w.xy) * w;
  let xx = dot(x, x);
  let yy = dot(y, y);
  let xy = dot(x, y);
  let squared = (xx + yy) / 2.0 + length(vec2f((xx - yy) / 2.0, xy));
  let long = sqrt(squared);
  let step = max(abs(x.x * y.y - x.y * y.x) / long, long / PLANE_FILTER_TAPS);
  let along = select(vec2f(xy, squared - xx), vec2f(squared - yy, xy), xx >= yy);
  let depth = dot(sprite.depth, pixel);
  let is_drawn = depth >= 0.0 && depth <= 1.0 && w > 0.0 && long > 1e-15 && long < 1e9;
  let count = select(1.0, clamp(long / step, 1.0, PLANE_FILTER_TAPS), is_drawn);
  return Patch(middle, along * (step / max(length(along), 1e-30)), step, count, saturate(depth), is_drawn);
}

// A picture's premultiplied texel, or a glyph's coverage in every channel.
fn patch_mean(region: vec4u, under: Patch) -> vec4f {
  let size = vec2f(region.yz);
  var sum = vec4f(0.0);
  let last = ceil(under.count / 2.0 - 0.5);
  // From the middle outward: 0, 1, −1, 2, −2 and on.
  for (var tap = 0.0; tap <= last; tap = select(1.0, 0.0, tap > 0.0) - tap) {
    let at = under.middle + tap * under.stride;
    let within = max(vec2f(0.0), min(vec2f(0.5), (size - at) / under.step) + min(vec2f(0.5), at / under.step));
    let weight = min(1.0, under.count / 2.0 + 0.5 - abs(tap)) / under.count * within.x * within.y;
    if (IS_IMAGE) {
      sum += weight * image_at(region, at / size, vec2f(under.step));
    } else {
      let pixels = glyph_distance(region, at / size) / under.step;
      sum += weight * saturate(0.5 - pixels);
      // Most pixels are so far from an edge that all their taps agree. Between texels, a distance may change √2 a texel.
      if (tap == 0.0 && abs(pixels) > 1.5 * last + 0.5) {
        return vec4f(f32(pixels < 0.0));
      }
    }
  }
  return sum;
}

fn ink_of(sprite: Shaded) -> Ink {
  let under = patch_of(sprite);
  let mean = select(vec4f(0.0), patch_mean(sprite.region, under), under.is_drawn);
  let color = select(glyph_ink(sprite.region, sprite.color) * mean.a, image_ink(mean, sprite.color.a), IS_IMAGE);
  return Ink(color, under.depth, 0.0);
}
