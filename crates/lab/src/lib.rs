//! What only makes or measures data: training, fitting, grading, arranging and audits. The command-line tool is its
//! front, and none of it is in the page.

mod editions;
pub mod grading;
pub mod habits;
mod packs;
pub mod train;
