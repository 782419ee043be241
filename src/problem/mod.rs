//! What `hunt`, `gen` and `check` need of a problem.

mod draw;

pub use draw::{Draw, Step, Weight};
