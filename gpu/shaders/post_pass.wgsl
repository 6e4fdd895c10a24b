// The outline and 2D chrome. Here `page` holds the outline's ids or the quads of `chrome_quads.ts`.

@group(2) @binding(0) var object_ids: texture_2d<u32>;

// The frame's edge is no neighbour, so a pixel beyond it counts as the one inside.
fn id_at(pixel: vec2i) -> u32 {
  let inside = clamp(pixel, vec2i(0), vec2i(screen_size()) - 1);
  return textureLoad(object_ids, inside + vec2i(view_floats(VIEW_PLACE).xy), 0).x;
}

fn is_selected(id: u32) -> bool {
  var low = 0u;
  for (var count = page[1].x; count > 1; count -= count / 2) {
    let middle = low + count / 2;
    low = select(low, middle, page[2 + middle / 4][middle % 4] <= id);
  }
  return page[2 + low / 4][low % 4] == id;
}

@fragment
fn outline_color(@builtin(position) position: vec4f) -> @location(0) vec4f {
  let pixel = vec2i(in_frame(position));
  let id = id_at(pixel);
  var is_edge = false;
  for (var step = 1; id != 0 && step <= i32(page[1].y); step++) {
    let x = vec2i(step, 0);
    let around = vec4u(id_at(pixel - x), id_at(pixel + x), id_at(pixel - x.yx), id_at(pixel + x.yx));
    is_edge = is_edge || any(around != vec4u(id));
  }
  if (!is_edge || !is_selected(id)) {
    discard;
  }
  let color = for_target(page_floats(0));
  return vec4f(color.rgb, 1.0) * color.a;
}

struct Shaded {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) color: vec4f,
  @location(1) @interpolate(flat) base: vec4f,
  @location(2) @interpolate(flat) form: vec4f,
  @location(3) @interpolate(flat) ends_and_quarter: vec4f,
}

@vertex
fn chrome_vertex(@builtin(vertex_index) vertex: u32) -> Shaded {
  let first = (vertex >> 2) * CHROME_UNITS;
  let pair = page_floats(first + CHROME_CORNERS + ((vertex >> 1) & 1));
  let ndc = select(pair.xy, pair.zw, (vertex & 1) != 0) / screen_size() * 2.0 - 1.0;
  let color = page_floats(first + CHROME_COLOR);
  return Shaded(
    vec4f(ndc.x, -ndc.y, 0.5, 1.0),
    vec4f(color.rgb, 1.0) * color.a,
    page_floats(first + CHROME_BASE),
    page_floats(first + CHROME_FORM),
    page_floats(first + CHROME_FORM + 1),
  );
}

fn circle_coverage(point: vec2f, form: vec4f) -> f32 {
  let scaled = point * form.z;
  return (form.w - dot(point, scaled + 2.0 * form.xy)) / (1.0 + length(scaled + form.xy));
}

fn band_coverage(point: vec2f, form: vec4f, ends: vec2f, quarter: vec2f) -> f32 {
  let along = dot(point, form.xy);
  let across = dot(point, vec2f(-form.y, form.x)) - form.z;
  let is_kept = all((quarter == vec2f(0.0)) | ((point >= vec2f(0.0)) == (quarter > vec2f(0.0))));
  return select(0.0, min(form.w - abs(across), min(along - ends.x, ends.y - along)), is_kept);
}

// It says its own depth, as an interpolated one would not be exact, and a tie must draw.
fn ink_of(chrome: Shaded) -> Ink {
  let point = in_frame(chrome.position) - chrome.base.xy;
  let band = band_coverage(point, chrome.form, chrome.ends_and_quarter.xy, chrome.ends_and_quarter.zw);
  let coverage = select(band, circle_coverage(point, chrome.form), chrome.base.w != 0.0);
  return Ink(chrome.color * saturate(coverage), chrome.base.z, 0.0);
}
