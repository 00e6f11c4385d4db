//! Geometry for groups with too many consumers or partitions to draw each as a thing of its own.
//! However large the group, the shapes are bounded by the pixels that there are.

mod figure;
pub mod lanes;
mod mosaic;
mod skyline;

pub use figure::{Figure, LARGE_LINE, SMALL_LINE};
pub use mosaic::Mosaic;
pub use skyline::Skyline;
