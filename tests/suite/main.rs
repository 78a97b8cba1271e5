//! Drives the real binary, as a terminal and as an editor would. Needs nothing but Rust.

mod check;
mod containment;
mod hints;
mod hover;
mod imports;
mod outputs;
mod properties;
mod protocol;
mod recordings;
mod run;
mod starvation;
mod support;
mod typing;
mod worlds;
