//! Stands in for your engine's renderer, so that the example needs no GPU. It is slow, and not meant for copying.

use crate::ops::{Color, DepthMode, Node, Point, Shape};
use crate::scene::Scene;
use serde::{Deserialize, Serialize};

type Vec3 = [f64; 3];

/// A perspective camera with reversed depth and no far plane. It looks down −Z.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Camera {
    pub position: Vec3,
    pub fov_y: f64,
    pub near: f64,
}

impl Default for Camera {
    fn default() -> Self {
        Self { position: [0.0; 3], fov_y: 70.0, near: 0.1 }
    }
}

/// sRGB colour and depth, row by row from the top left.
#[derive(Clone)]
pub struct Target {
    pub size: [usize; 2],
    pub camera: Camera,
    pub color: Vec<[u8; 3]>,
    pub depth: Vec<f32>,
}

/// Indexes of a box's corners, whose bits are x, y and z: a face's corner and the two beside it, and an edge's ends.
const FACES: [[usize; 3]; 6] = [[0, 1, 2], [4, 5, 6], [0, 1, 4], [2, 3, 6], [0, 2, 4], [1, 3, 5]];
const EDGES: [usize; 24] = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7];

impl Target {
    pub fn new(size: [usize; 2], camera: Camera, background: [u8; 3]) -> Self {
        Self { size, camera, color: vec![background; size[0] * size[1]], depth: vec![0.0; size[0] * size[1]] }
    }

    /// Draws the blocks from `min` to `max`, both included.
    pub fn draw_blocks(&mut self, min: [i32; 3], max: [i32; 3], color: [u8; 3]) {
        let corners = corners(Point(min.map(|n| n as f32)), Point(max.map(|n| n as f32 + 1.0)));
        let corners = corners.map(|corner| sub(corner.0.map(f64::from), self.camera.position));
        for (index, face) in FACES.iter().enumerate() {
            for (pixel, depth) in self.face(face.map(|corner| corners[corner])) {
                if depth > self.depth[pixel] {
                    (self.color[pixel], self.depth[pixel]) = (color.map(|c| c - c / 12 * index as u8), depth);
                }
            }
        }
    }

    /// The overlay pass.
    pub fn draw_overlays(&mut self, scene: &Scene) {
        use DepthMode::*;
        let nodes = scene.visible_nodes();
        for mode in [Occluded, XRay, Always] {
            for (is_fill, is_hidden) in [(true, false), (true, true), (false, false), (false, true)] {
                for node in nodes.iter().filter(|node| node.style.depth == mode && (mode == XRay || !is_hidden)) {
                    let color = if is_fill { node.style.fill.as_ref() } else { Some(&node.style.color) };
                    let [r, g, b, a] = color.map_or([0.0; 4], |color| linear(color, scene));
                    for (pixel, depth) in self.fragments(node, is_fill) {
                        let passes = if is_hidden { depth < self.depth[pixel] } else { depth > self.depth[pixel] };
                        if passes || mode == Always {
                            blend(&mut self.color[pixel], [r, g, b], if is_hidden { 0.35 * a } else { a });
                        }
                    }
                }
            }
        }
    }

    fn fragments(&self, node: &Node, is_fill: bool) -> Vec<(usize, f32)> {
        let place = |point: Point| self.to_view(node, point);
        let ends: Vec<Vec3> = match (&node.shape, is_fill) {
            (Shape::Box { min, max }, true) => {
                return FACES.iter().flat_map(|face| self.face(face.map(|i| place(corners(*min, *max)[i])))).collect()
            }
            (Shape::Box { min, max }, false) => EDGES.map(|i| place(corners(*min, *max)[i])).into(),
            (Shape::Segments { .. }, true) => vec![],
            (Shape::Segments { points }, false) => points.iter().copied().map(place).collect(),
        };
        ends.chunks(2).flat_map(|pair| self.line(pair[0], pair[1], node.style.width_px.into())).collect()
    }

    fn to_view(&self, Node { transform, .. }: &Node, point: Point) -> Vec3 {
        let p = [0, 1, 2].map(|i| f64::from(point.0[i]) * f64::from(transform.scale[i]));
        let [x, y, z, w] = transform.rotation.map(f64::from);
        let twist = cross([x, y, z], p).map(|part| 2.0 * part / (x * x + y * y + z * z + w * w));
        let (turn, offset) = (cross([x, y, z], twist), sub(transform.translation, self.camera.position));
        [0, 1, 2].map(|i| p[i] + w * twist[i] + turn[i] + offset[i])
    }

    /// The pixels of a parallelogram, found by a ray through each.
    fn face(&self, [corner, b, c]: [Vec3; 3]) -> Vec<(usize, f32)> {
        let (u, v, focal) = (sub(b, corner), sub(c, corner), self.focal_length());
        let (normal, across_u, across_v) = (cross(u, v), cross(v, corner), cross(corner, u));
        self.cover(|x, y| {
            let ray = [x / focal, y / focal, -1.0];
            let [s, t] = [across_u, across_v].map(|across| dot(ray, across) / dot(ray, normal));
            let distance = dot(corner, normal) / dot(ray, normal);
            let is_inside = (0.0..1.0).contains(&s) && (0.0..1.0).contains(&t);
            (is_inside && distance >= self.camera.near).then_some(self.camera.near / distance)
        })
    }

    /// The pixels of a segment: clipped at the near plane, projected, and then widened, with square caps.
    fn line(&self, a: Vec3, b: Vec3, width: f64) -> Vec<(usize, f32)> {
        let (near, focal) = (self.camera.near, self.focal_length());
        if a[2] > -near && b[2] > -near {
            return vec![];
        }
        let cut = [0, 1, 2].map(|i| a[i] + (b[i] - a[i]) * (-near - a[2]) / (b[2] - a[2]));
        let [a, b] = [a, b]
            .map(|p| if p[2] > -near { cut } else { p })
            .map(|[x, y, z]| [x * focal, y * focal, near].map(|n| n / -z));
        let length = (b[0] - a[0]).hypot(b[1] - a[1]);
        let [dx, dy] = if length < 1.0 / 16.0 { [1.0, 0.0] } else { [0, 1].map(|i| (b[i] - a[i]) / length) };
        self.cover(|x, y| {
            let (along, across) = ((x - a[0]) * dx + (y - a[1]) * dy, (y - a[1]) * dx - (x - a[0]) * dy);
            let is_inside = across.abs() < width / 2.0 && (along - length / 2.0).abs() < (length + width) / 2.0;
            is_inside.then(|| a[2] + (b[2] - a[2]) * (along / length.max(1e-9)).clamp(0.0, 1.0))
        })
    }

    /// The pixels that have a depth. `depth_at` is given each one's centre, from the middle of the frame with y up.
    fn cover(&self, depth_at: impl Fn(f64, f64) -> Option<f64>) -> Vec<(usize, f32)> {
        let [width, height] = self.size;
        let centre = |index: usize, side: usize| index as f64 + 0.5 - side as f64 / 2.0;
        (0..width * height)
            .filter_map(|i| Some((i, depth_at(centre(i % width, width), -centre(i / width, height))? as f32)))
            .collect()
    }

    fn focal_length(&self) -> f64 {
        self.size[1] as f64 / 2.0 / (self.camera.fov_y.to_radians() / 2.0).tan()
    }
}

fn corners(min: Point, max: Point) -> [Point; 8] {
    std::array::from_fn(|bits| Point([0, 1, 2].map(|axis| [min, max][bits >> axis & 1].0[axis])))
}

fn linear(color: &Color, scene: &Scene) -> [f32; 4] {
    match color {
        Color::Srgba8([r, g, b, a]) => [decode(*r), decode(*g), decode(*b), f32::from(*a) / 255.0],
        Color::Linear(channels) => channels.map(|channel| channel.clamp(0.0, 1.0)),
        Color::Token(name) => scene.settings.tokens.get(name).map_or([1.0, 0.0, 1.0, 1.0], |c| linear(c, scene)),
    }
}

fn blend(pixel: &mut [u8; 3], color: [f32; 3], alpha: f32) {
    for (byte, over) in pixel.iter_mut().zip(color) {
        let light = over * alpha + decode(*byte) * (1.0 - alpha);
        let encoded = if light <= 0.0031308 { light * 12.92 } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
        *byte = (encoded * 255.0).round() as u8;
    }
}

fn decode(byte: u8) -> f32 {
    let encoded = f32::from(byte) / 255.0;
    if encoded <= 0.04045 {
        encoded / 12.92
    } else {
        ((encoded + 0.055) / 1.055).powf(2.4)
    }
}

fn sub(a: Vec3, b: Vec3) -> Vec3 {
    [0, 1, 2].map(|i| a[i] - b[i])
}

fn dot(a: Vec3, b: Vec3) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Vec3, b: Vec3) -> Vec3 {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}
