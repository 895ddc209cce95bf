//! What only makes or measures data: training, fitting, grading, arranging and audits. The command-line tool is its
//! front, and none of it is in the page.

pub mod audit;
pub mod editions;
pub mod fit;
pub mod grading;
mod packs;
pub mod puzzles;
pub mod train;
