//! Plays three ticks with one mod. Writes `ops.jsonl` and `capture.jsonl` into the folder that is named.

use rust_engine::capture::{BlockFill, Capture};
use rust_engine::ops::{Color, DepthMode, Node, Op, Point, Shape, Style, Transform};
use rust_engine::render::{Camera, Target};
use rust_engine::scene::{Scene, Settings};
use std::fs::{self, File};
use std::{env, io, path::PathBuf};

const OWNER: &str = "acme:ruler";
const WORLD: [BlockFill; 2] = [
    BlockFill { min: [-6, -1, -12], max: [5, -1, -2], value: 1 },
    BlockFill { min: [0, 0, -6], max: [2, 1, -6], value: 2 },
];
const BLOCK_COLORS: [[u8; 3]; 2] = [[96, 148, 80], [140, 140, 148]];

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args().nth(1).unwrap_or_else(|| ".".into()));
    fs::create_dir_all(&folder)?;
    let mut scene = Scene::new(Settings {
        budget: [("nodes".into(), 4096)].into(),
        tokens: [("brass".into(), Color::Srgba8([214, 170, 60, 255]))].into(),
        shapes: Some(vec!["box".into(), "segments".into()]),
    });
    let mut log = Capture::start(File::create(folder.join("ops.jsonl"))?, &scene.settings)?;
    let mut capture = Capture::start(File::create(folder.join("capture.jsonl"))?, &scene.settings)?;
    capture.blocks(&WORLD)?;

    for tick in 0..3 {
        let ops = mod_tick(tick);
        let result = scene.apply(OWNER, &ops);
        log.batch(OWNER, &ops, result)?;
        capture.batch(OWNER, &ops, result)?;

        let camera = Camera { position: [-0.7, 2.6, 0.0], ..Camera::default() };
        let mut target = Target::new([320, 180], camera, [120, 170, 220]);
        for (blocks, color) in WORLD.iter().zip(BLOCK_COLORS) {
            target.draw_blocks(blocks.min, blocks.max, color);
        }
        let before = target.clone();
        target.draw_overlays(&scene);
        capture.frame(&before, &target)?;
    }
    Ok(())
}

/// A selection box that slides behind the wall, and a ruler that passes behind it.
fn mod_tick(tick: u8) -> Vec<Op> {
    let transform = Transform { translation: [-2.0 + f64::from(tick), 0.1, -9.0], ..Transform::default() };
    if tick > 0 {
        return vec![Op::SetTransform { id: 1, transform }];
    }
    let selection = Node {
        id: 1,
        shape: Shape::Box { min: Point([0.0; 3]), max: Point([2.0; 3]) },
        transform,
        style: Style { fill: Some(Color::Linear([1.0, 0.6, 0.1, 0.25])), depth: DepthMode::XRay, ..Style::default() },
        visible: true,
        pickable: true,
        order: 0,
    };
    let ruler = Node {
        id: 2,
        shape: Shape::Segments { points: vec![Point([-4.0, 0.3, -6.5]), Point([5.5, 0.3, -6.5])] },
        transform: Transform::default(),
        style: Style { color: Color::Srgba8([255; 4]), width_px: 3.0, ..Style::default() },
        pickable: false,
        ..selection.clone()
    };
    vec![Op::Create(selection), Op::Create(ruler)]
}
