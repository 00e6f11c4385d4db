//! Geometry for groups with too many consumers or partitions to draw each as a thing of its own.
//! However large the group, the shapes are bounded by the pixels that there are.

pub mod cohorts;
pub mod lanes;
mod mosaic;
mod skyline;

pub use mosaic::Mosaic;
pub use skyline::Skyline;
