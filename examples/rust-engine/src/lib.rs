//! A small engine that works with `overlay`. Copy `capture`, `wire` and the adapter. You have the rest already.

pub mod capture;
pub mod ops;
pub mod render;
pub mod scene;
pub mod wire;
