// Fills, and the solids of the backdrop. The hardware's clipping is enough for both.

@vertex
fn fill_vertex(@builtin(vertex_index) vertex: u32) -> Painted {
  let corner = page[vertex];
  let color = step_color(for_target(page_floats(corner.w + ROW_FILL_COLOR)));
  let clip = to_clip(pose_of(corner.w), point_of(corner));
  return Painted(vec4f(clip.xy, dot(view_floats(VIEW_DEPTH).xy, clip.wz), clip.w), color, 0.0);
}

struct Solid {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) color: vec4f,
  @location(1) @interpolate(flat) object_id: u32,
}

fn unit_or_zero(vector: vec3f) -> vec3f {
  let largest = max(abs(vector.x), max(abs(vector.y), abs(vector.z)));
  return select(vec3f(0.0), normalize(vector / largest), largest > 0.0);
}

@vertex
fn solid_vertex(@builtin(vertex_index) vertex: u32) -> Solid {
  let corner = page[vertex];
  let pose = pose_of(corner.w);
  let first = vertex & ~3u;
  let one_diagonal = placed(pose, point_of(page[first + 2]) - point_of(page[first]));
  let other_diagonal = placed(pose, point_of(page[first + 3]) - point_of(page[first + 1]));
  let light = view_floats(VIEW_LIGHT);
  let shade = min(1.0, light.w + abs(dot(unit_or_zero(cross(one_diagonal, other_diagonal)), light.xyz)));
  let color = for_target(vec4f(page_floats(corner.w + ROW_FILL_COLOR).rgb * shade, 1.0));
  return Solid(to_clip(pose, point_of(corner)), color, page[corner.w + ROW_OBJECT_ID].x);
}

// Every solid that is level with the nearest writes its id. `SAME_PLANE` in the core says why.
@fragment
fn solid_id(solid: Solid) -> @location(0) u32 {
  let pixel = vec2i(solid.position.xy);
  if (solid.position.z * (1.0 + SAME_PLANE_RELATIVE) + SAME_PLANE_REACH * scene_slope(pixel) < scene_at(pixel)) {
    discard;
  }
  return solid.object_id;
}
