//! The engine's ops. The same types are written to logs and read by the adapter.

use crate::wire;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "snake_case", deny_unknown_fields)]
pub enum Op {
    Create(Node),
    SetTransform { id: u64, transform: Transform },
    SetShape { id: u64, shape: Shape },
    SetStyle { id: u64, style: Style },
    SetVisible { id: u64, visible: bool },
    Remove { id: u64 },
    // With no braces, serde would accept any field here.
    Clear {},
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub id: u64,
    pub shape: Shape,
    #[serde(default)]
    pub transform: Transform,
    #[serde(default)]
    pub style: Style,
    #[serde(default = "yes")]
    pub visible: bool,
    #[serde(default)]
    pub pickable: bool,
    #[serde(default)]
    pub order: i32,
}

fn yes() -> bool {
    true
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Point(#[serde(deserialize_with = "wire::floats")] pub [f32; 3]);

#[derive(Clone, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Shape {
    Box { min: Point, max: Point },
    Segments { points: Vec<Point> },
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Transform {
    #[serde(deserialize_with = "wire::floats")]
    pub translation: [f64; 3],
    #[serde(deserialize_with = "wire::floats")]
    pub rotation: [f32; 4],
    #[serde(deserialize_with = "wire::floats")]
    pub scale: [f32; 3],
}

impl Default for Transform {
    fn default() -> Self {
        Self { translation: [0.0; 3], rotation: [0.0, 0.0, 0.0, 1.0], scale: [1.0; 3] }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    pub color: Color,
    pub fill: Option<Color>,
    #[serde(alias = "width", deserialize_with = "wire::float")]
    pub width_px: f32,
    pub depth: DepthMode,
}

impl Default for Style {
    fn default() -> Self {
        Self { color: Color::Token("brass".into()), fill: None, width_px: 2.0, depth: DepthMode::Occluded }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "wire::WireColor")]
pub enum Color {
    Srgba8([u8; 4]),
    Linear([f32; 4]),
    Token(String),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DepthMode {
    Occluded,
    XRay,
    Always,
}

#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    Invalid,
    BudgetExceeded,
}
