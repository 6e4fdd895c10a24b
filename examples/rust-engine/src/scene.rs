//! Stands in for your engine's overlay scene.

use crate::ops::{Color, Node, Op, Refusal, Shape};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Owners in this namespace have no budget, and draw before mods.
const PLATFORM: &str = "manifold:";

/// How the engine is set up. It is also the `header` record.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Limits on one owner's `nodes`, `segments` and `triangles`.
    pub budget: BTreeMap<String, usize>,
    /// The theme.
    pub tokens: BTreeMap<String, Color>,
    /// The kinds of shape that are accepted.
    pub shapes: Option<Vec<String>>,
}

#[derive(Default)]
pub struct Scene {
    pub settings: Settings,
    owners: BTreeMap<String, BTreeMap<u64, Node>>,
}

impl Scene {
    pub fn new(settings: Settings) -> Self {
        Self { settings, owners: BTreeMap::new() }
    }

    /// Applies all of the ops, or none.
    pub fn apply(&mut self, owner: &str, ops: &[Op]) -> Result<(), Refusal> {
        let mut nodes = self.owners.get(owner).cloned().unwrap_or_default();
        for op in ops {
            self.apply_op(&mut nodes, op.clone()).ok_or(Refusal::Invalid)?;
        }
        let exceeds = |(name, limit): (&String, &usize)| nodes.values().map(|n| cost(n, name)).sum::<usize>() > *limit;
        if !owner.starts_with(PLATFORM) && self.settings.budget.iter().any(exceeds) {
            return Err(Refusal::BudgetExceeded);
        }
        self.owners.insert(owner.into(), nodes);
        Ok(())
    }

    /// By order, then owner, then id.
    pub fn visible_nodes(&self) -> Vec<&Node> {
        let mut owners: Vec<_> = self.owners.iter().collect();
        owners.sort_by_key(|(owner, _)| !owner.starts_with(PLATFORM));
        let mut nodes: Vec<_> = owners.iter().flat_map(|(_, own)| own.values()).filter(|node| node.visible).collect();
        nodes.sort_by_key(|node| node.order);
        nodes
    }

    fn apply_op(&self, nodes: &mut BTreeMap<u64, Node>, op: Op) -> Option<()> {
        let node = match op {
            Op::Create(node) => Some(node).filter(|node| !nodes.contains_key(&node.id))?,
            Op::SetTransform { id, transform } => Node { transform, ..nodes.remove(&id)? },
            Op::SetShape { id, shape } => Node { shape, ..nodes.remove(&id)? },
            Op::SetStyle { id, style } => Node { style, ..nodes.remove(&id)? },
            Op::SetVisible { id, visible } => Node { visible, ..nodes.remove(&id)? },
            Op::Remove { id } => return nodes.remove(&id).map(drop),
            Op::Clear {} => {
                nodes.clear();
                return Some(());
            }
        };
        (is_finite(&node) && self.is_in_range(&node)).then(|| drop(nodes.insert(node.id, node)))
    }

    fn is_in_range(&self, node: &Node) -> bool {
        let (kind, is_broken) = match &node.shape {
            Shape::Box { min, max } => ("box", (0..3).any(|axis| min.0[axis] > max.0[axis])),
            Shape::Segments { points } => ("segments", points.len() % 2 == 1),
        };
        !is_broken
            && self.settings.shapes.iter().all(|kinds| kinds.iter().any(|listed| listed == kind))
            && node.id < 1 << 53
            && node.transform.rotation != [0.0; 4]
            && (0.5..=64.0).contains(&node.style.width_px)
    }
}

fn is_finite(Node { shape, transform, style, .. }: &Node) -> bool {
    let mut numbers = match shape {
        Shape::Box { min, max } => [min.0, max.0].concat(),
        Shape::Segments { points } => points.iter().flat_map(|point| point.0).collect(),
    };
    numbers.extend(transform.rotation.iter().chain(&transform.scale));
    for color in style.fill.iter().chain([&style.color]) {
        if let Color::Linear(channels) = color {
            numbers.extend(channels);
        }
    }
    numbers.into_iter().map(f64::from).chain(transform.translation).all(f64::is_finite)
}

fn cost(node: &Node, resource: &str) -> usize {
    match (resource, &node.shape) {
        ("nodes", _) => 1,
        ("segments", Shape::Segments { points }) => points.len() / 2,
        ("segments", Shape::Box { .. }) => 12,
        ("triangles", Shape::Box { .. }) if node.style.fill.is_some() => 12,
        _ => 0,
    }
}
