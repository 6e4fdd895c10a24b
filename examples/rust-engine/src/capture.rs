//! Writes op logs and captures. Copy this. A log is a capture that has only a header and batches.

use crate::ops::{Op, Refusal};
use crate::render::{Camera, Target};
use crate::scene::Settings;
use flate2::{write::ZlibEncoder, Compression};
use serde::Serialize;
use std::io::{self, Write};

/// The blocks from `min` to `max`, both included.
#[derive(Serialize)]
pub struct BlockFill {
    pub min: [i32; 3],
    pub max: [i32; 3],
    pub value: u16,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Record<'a> {
    Header(&'a Settings),
    Blocks { fill: &'a [BlockFill] },
    Batch { owner: &'a str, ops: &'a [Op], result: &'a str },
    Frame { size: [usize; 2], camera: Camera, color: String, depth: String, result: String },
}

pub struct Capture<W>(W);

impl<W: Write> Capture<W> {
    /// Give the whole theme in `settings`: a pixel under a token is compared in full only if its colour is recorded.
    pub fn start(out: W, settings: &Settings) -> io::Result<Self> {
        let mut capture = Self(out);
        capture.write(Record::Header(settings))?;
        Ok(capture)
    }

    pub fn blocks(&mut self, fill: &[BlockFill]) -> io::Result<()> {
        self.write(Record::Blocks { fill })
    }

    /// Record refused batches too. serde_json writes NaN and infinity as `null`, which `overlay` reads as NaN.
    pub fn batch(&mut self, owner: &str, ops: &[Op], result: Result<(), Refusal>) -> io::Result<()> {
        self.write(Record::Batch { owner, ops, result: verdict(result) })
    }

    /// `before` is the target after post-processing. `after` is the same once the overlays are drawn, without the UI.
    pub fn frame(&mut self, before: &Target, after: &Target) -> io::Result<()> {
        let mut depth = ZlibEncoder::new(Vec::new(), Compression::fast());
        depth.write_all(&before.depth.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<u8>>())?;
        self.write(Record::Frame {
            size: before.size,
            camera: before.camera,
            color: base64_png(before)?,
            depth: base64::encode(depth.finish()?),
            result: base64_png(after)?,
        })
    }

    /// One write a record, so that a crash leaves every earlier one whole.
    fn write(&mut self, record: Record) -> io::Result<()> {
        let mut line = serde_json::to_vec(&record)?;
        line.push(b'\n');
        self.0.write_all(&line)?;
        self.0.flush()
    }
}

pub fn verdict(result: Result<(), Refusal>) -> &'static str {
    match result {
        Ok(()) => "ok",
        Err(Refusal::Invalid) => "invalid",
        Err(Refusal::BudgetExceeded) => "budget_exceeded",
    }
}

pub fn base64_png(target: &Target) -> io::Result<String> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, target.size[0] as u32, target.size[1] as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&target.color.concat())?;
    Ok(base64::encode(bytes))
}
