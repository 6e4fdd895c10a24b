//! The conformance adapter: read a record, hand it to the engine, write the answer. Copy this.

use flate2::read::ZlibDecoder;
use rust_engine::capture::{base64_png, verdict};
use rust_engine::ops::{Color, Op};
use rust_engine::render::{Camera, Target};
use rust_engine::scene::{Scene, Settings};
use rust_engine::wire;
use serde::Deserialize;
use serde_json::{json, Value};
use std::collections::BTreeMap;
use std::io::{self, Read};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let mut scene = Scene::default();
    let mut unknown_setting = None;
    for line in io::stdin().lines() {
        let record = wire::parse(&line?)?;
        let answer = match record["type"].as_str().unwrap_or_default() {
            "header" => {
                scene = Scene::new(Settings::deserialize(&record)?);
                unknown_setting = ["blend", "buckets", "tokens"].into_iter().find(|key| record.get(key).is_some());
                continue;
            }
            "theme" => {
                scene.settings.tokens.extend(BTreeMap::deserialize(&record["tokens"])?);
                continue;
            }
            "blocks" => continue, // Store them here, once you cast rays.
            "batch" => batch(&mut scene, &record),
            "frame" => frame(&scene, &record),
            other => Err(format!("{other} is not written yet").into()),
        };
        // Rust's standard output is flushed at each line's end, on a pipe too.
        match (answer, unknown_setting) {
            (_, Some(key)) => println!("{}", json!({ "unsupported": format!("the header's {key}") })),
            (Ok(result), _) => println!("{}", json!({ "result": result })),
            (Err(why), _) => println!("{}", json!({ "unsupported": why.to_string() })),
        }
    }
    Ok(())
}

fn batch(scene: &mut Scene, record: &Value) -> Result<String> {
    // Only the engine may say `invalid`. If the adapter said it, a missing check in the engine would go unseen.
    Ok(match Vec::<Op>::deserialize(&record["ops"]) {
        Ok(ops) => verdict(scene.apply(record["owner"].as_str().unwrap_or("mod"), &ops)).into(),
        Err(_) => "malformed".into(),
    })
}

/// A field that is not listed, such as `color`, makes the frame unsupported.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Frame {
    #[serde(rename = "type")]
    _type: String,
    size: [usize; 2],
    camera: Camera,
    background: Option<Color>,
    depth: Option<String>,
}

fn frame(scene: &Scene, record: &Value) -> Result<String> {
    let frame = Frame::deserialize(record)?;
    let background = match frame.background {
        None => [0; 3],
        Some(Color::Srgba8([r, g, b, _])) => [r, g, b],
        Some(_) => return Err("a linear background".into()),
    };
    let mut target = Target::new(frame.size, frame.camera, background);
    if let Some(depth) = frame.depth {
        let mut bytes = Vec::new();
        ZlibDecoder::new(&base64::decode(depth)?[..]).read_to_end(&mut bytes)?;
        target.depth = bytes.chunks(4).map(|b| f32::from_le_bytes([b[0], b[1], b[2], b[3]])).collect();
    }
    target.draw_overlays(scene);
    Ok(base64_png(&target)?)
}
