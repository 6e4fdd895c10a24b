//! Writes the same batches, good and faulty, in each of serde's styles and through tracing-subscriber.
//! In this folder: `cargo run -- ..`, then `deno run -A pino.js`.
#![allow(dead_code)]
use serde::Serialize;
use serde_json::to_string;
use std::{fs, path::Path};

/// The values. `$fields` goes on all that has fields, `$names` on the plain enums, and the rest as they are named.
macro_rules! values {
    (fields[$($fields:meta),*] names[$($names:meta),*] shape[$($shape:meta),*] color[$($color:meta),*]
     edge[$($edge:meta),*] part[$($part:meta),*] owner[$($owner:meta),*] $vec:ty) => {
        use super::*;
        #[derive(Serialize)] $(#[$names])*
        pub enum Token { Brass, Error }
        #[derive(Serialize)] $(#[$names])*
        pub enum Depth { Occluded, XRay }
        #[derive(Serialize)] $(#[$names])* $(#[$color])*
        pub enum Color { Token(Token), Srgba8([u8; 4]) }
        #[derive(Serialize)] $(#[$names])* $(#[$shape])*
        pub enum Shape { $(#[$fields])* Box { min: $vec, max: $vec }, $(#[$fields])* Segments { points: Vec<$vec> } }
        #[derive(Serialize)] $(#[$fields])*
        pub struct Transform { translation: $vec, rotation: [f32; 4], scale: $vec }
        #[derive(Serialize)] $(#[$fields])*
        pub struct Style { $(#[$edge])* color: Color, fill: Option<Color>, width_px: f32, depth: Depth }
        #[derive(Serialize)] $(#[$fields])*
        pub struct Node {
            $(#[$part])* shape: Shape, $(#[$part])* transform: Transform, $(#[$part])* style: Style,
            visible: bool, pickable: bool, order: i32,
        }
        #[derive(Serialize)] $(#[$fields])*
        pub struct Batch { $(#[$owner])* pub owner: &'static str, pub ops: Vec<Op>, pub result: Result<(), Refusal> }

        pub fn batches() -> Vec<Batch> {
            let at = |x: f32, w: f32| Transform {
                translation: [x, 2.5, -3.0].into(), rotation: [0.0, 0.0, 0.0, w], scale: [1.0; 3].into(),
            };
            let cube = |side: f32| Shape::Box { min: [0.0; 3].into(), max: [side; 3].into() };
            let line = |count: usize| Shape::Segments { points: (0..count).map(|x| [x as f32, 0.0, 0.1].into()).collect() };
            let plain = |width_px| Style { color: Color::Token(Token::Brass), fill: None, width_px, depth: Depth::Occluded };
            let red = Style {
                color: Color::Token(Token::Error), fill: Some(Color::Srgba8([255, 0, 0, 64])), width_px: 3.0, depth: Depth::XRay,
            };
            let node = |shape| Node { shape, transform: at(1.0, 1.0), style: plain(2.0), visible: true, pickable: false, order: -1 };
            let ok = |ops| Batch { owner: "acme:ruler", ops, result: Ok(()) };
            let bad = |op| Batch { result: Err(Refusal::Invalid("no".into())), ..ok(vec![op]) };
            vec![
                ok(vec![create(1, node(cube(1.0))), create(2, node(line(2)))]),
                ok(vec![set_transform(1, at(4.0, 1.0)), set_style(1, red), set_visible(2, false)]),
                bad(create(1, node(cube(2.0)))),
                bad(remove(9)),
                bad(create(3, node(cube(-1.0)))),
                bad(create(4, node(line(3)))),
                bad(set_transform(1, at(f32::NAN, 1.0))),
                bad(set_transform(1, at(0.0, 0.0))),
                bad(set_style(1, plain(65.0))),
                Batch { result: Err(Refusal::BudgetExceeded), ..ok((5..7).map(|id| create(id, node(line(0)))).collect()) },
                ok(vec![remove(2), clear()]),
                ok(vec![]),
                ok(vec![create(2, node(line(4)))]),
                ok(vec![set_shape(2, cube(3.0))]),
            ]
        }
    };
}

/// Ops as struct variants. `$node` says whether `Create` has its node's fields beside its id.
macro_rules! struct_ops {
    (op[$($op:meta),*] fields[$($fields:meta),*] node[$($node:meta),*] create[$($create:meta),*]) => {
        #[derive(Serialize)] $(#[$op])*
        pub enum Op {
            $(#[$fields])* $(#[$create])* Create { id: u64, $(#[$node])* node: Node },
            $(#[$fields])* SetTransform { id: u64, transform: Transform },
            $(#[$fields])* SetShape { id: u64, shape: Shape },
            $(#[$fields])* SetStyle { id: u64, style: Style },
            $(#[$fields])* SetVisible { id: u64, visible: bool },
            $(#[$fields])* Remove { id: u64 },
            Clear,
        }
        fn create(id: u64, node: Node) -> Op { Op::Create { id, node } }
        fn set_transform(id: u64, transform: Transform) -> Op { Op::SetTransform { id, transform } }
        fn set_shape(id: u64, shape: Shape) -> Op { Op::SetShape { id, shape } }
        fn set_style(id: u64, style: Style) -> Op { Op::SetStyle { id, style } }
        fn set_visible(id: u64, visible: bool) -> Op { Op::SetVisible { id, visible } }
        fn remove(id: u64) -> Op { Op::Remove { id } }
        fn clear() -> Op { Op::Clear }
    };
}

/// Ops as newtype and tuple variants.
macro_rules! tuple_ops {
    ($($op:meta),*) => {
        #[derive(Serialize)] $(#[$op])*
        pub enum Op {
            Create(u64, Node), SetTransform(u64, Transform), SetShape(u64, Shape), SetStyle(u64, Style),
            SetVisible(u64, bool), Remove(u64), Clear,
        }
        use Op::{
            Create as create, Remove as remove, SetShape as set_shape, SetStyle as set_style,
            SetTransform as set_transform, SetVisible as set_visible,
        };
        fn clear() -> Op { Op::Clear }
    };
}

macro_rules! tagged {
    ($name:ident, [$($tag:meta),*], [$($color:meta),*]) => { mod $name {
        values!(fields[] names[] shape[$($tag),*] color[$($color),*] edge[] part[] owner[] [f32; 3]);
        struct_ops!(op[$($tag),*] fields[] node[serde(flatten)] create[]);
    } };
}

macro_rules! renamed {
    ($name:ident, $case:meta) => { mod $name {
        values!(fields[$case] names[$case] shape[] color[] edge[] part[] owner[] [f32; 3]);
        struct_ops!(op[$case] fields[$case] node[serde(flatten)] create[]);
    } };
}

#[derive(Serialize)]
pub enum Refusal { Invalid(String), BudgetExceeded }

#[derive(Serialize)]
pub struct Xyz { x: f32, y: f32, z: f32 }

impl From<[f32; 3]> for Xyz {
    fn from([x, y, z]: [f32; 3]) -> Xyz { Xyz { x, y, z } }
}

tagged!(external, [], []);
tagged!(internal_type, [serde(tag = "type")], []);
tagged!(internal_kind, [serde(tag = "kind")], []);
tagged!(internal_op, [serde(tag = "op")], []);
tagged!(adjacent, [serde(tag = "type", content = "data")], [serde(tag = "type", content = "data")]);
tagged!(adjacent_own_keys, [serde(tag = "t", content = "c")], [serde(tag = "t", content = "c")]);
tagged!(untagged, [serde(untagged)], [serde(untagged)]);
renamed!(lowercase, serde(rename_all = "lowercase"));
renamed!(uppercase, serde(rename_all = "UPPERCASE"));
renamed!(pascal_case, serde(rename_all = "PascalCase"));
renamed!(camel_case, serde(rename_all = "camelCase"));
renamed!(snake_case, serde(rename_all = "snake_case"));
renamed!(screaming_snake_case, serde(rename_all = "SCREAMING_SNAKE_CASE"));
renamed!(kebab_case, serde(rename_all = "kebab-case"));
renamed!(screaming_kebab_case, serde(rename_all = "SCREAMING-KEBAB-CASE"));

mod tuples {
    values!(fields[] names[] shape[] color[] edge[] part[] owner[] Xyz);
    tuple_ops!();
}
mod adjacent_tuples {
    values!(fields[] names[] shape[] color[] edge[] part[] owner[] [f32; 3]);
    tuple_ops!(serde(tag = "op", content = "args"));
}
mod flatten {
    values!(fields[] names[] shape[serde(tag = "kind")] color[] edge[] part[serde(flatten)] owner[] [f32; 3]);
    struct_ops!(op[serde(tag = "type")] fields[] node[serde(flatten)] create[]);
}
mod own_names {
    values!(fields[] names[] shape[] color[serde(untagged)] edge[serde(rename = "edge")] part[] owner[serde(rename = "mod_id")] Xyz);
    struct_ops!(op[] fields[] node[] create[serde(rename = "Spawn")]);
}

/// Runs `log` on each batch, between two lines about other things.
fn traced(path: &Path, flatten_event: bool, log: fn(&own_names::Batch)) {
    let file = std::sync::Mutex::new(fs::File::create(path).unwrap());
    let subscriber = tracing_subscriber::fmt().json().flatten_event(flatten_event).with_writer(file).finish();
    tracing::subscriber::with_default(subscriber, || {
        tracing::info!(port = 7777, "engine started");
        let _tick = tracing::info_span!("tick", number = 1).entered();
        own_names::batches().iter().for_each(log);
        tracing::warn!(ms = 40, "slow frame");
    });
}

fn main() {
    let folder = std::env::args().nth(1).expect("give the folder to write to");
    let path = |name: &str| Path::new(&folder).join(format!("{}.jsonl", name.replace('_', "-")));
    macro_rules! write_all {
        ($($name:ident)*) => { $(
            let lines: String = $name::batches().iter().map(|batch| to_string(batch).unwrap() + "\n").collect();
            fs::write(path(concat!("serde-", stringify!($name))), lines).unwrap();
        )* };
    }
    write_all!(
        external internal_type internal_kind internal_op adjacent adjacent_own_keys untagged tuples adjacent_tuples
        flatten own_names lowercase uppercase pascal_case camel_case snake_case screaming_snake_case kebab_case
        screaming_kebab_case
    );
    let as_fields: fn(&own_names::Batch) = |batch| {
        let result = batch.result.as_ref().map_or_else(|refusal| match refusal {
            Refusal::Invalid(_) => "Invalid",
            Refusal::BudgetExceeded => "BudgetExceeded",
        }, |_| "Ok");
        tracing::info!(mod_id = batch.owner, ops = %to_string(&batch.ops).unwrap(), result, "overlay batch")
    };
    traced(&path("tracing-fields"), false, as_fields);
    traced(&path("tracing-flat"), true, as_fields);
    traced(&path("tracing-message"), false, |batch| tracing::info!("{}", to_string(batch).unwrap()));
}
