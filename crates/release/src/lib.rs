//! The part of the build that is fuzzed. The rest is in `main.rs`.

pub mod fluent;
