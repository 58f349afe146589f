//! Twinfold finds duplicate files and removes them safely. The library exists for the program, its tests and its
//! benchmarks; it is not a stable interface. `docs/architecture.md` describes the modules.

pub mod apply;
pub(crate) mod catalog;
pub mod cli;
pub mod content;
mod error;
pub mod folders;
pub mod gui;
pub mod input;
pub mod judge;
mod locate;
mod logging;
pub mod messages;
pub mod model;
pub mod plan;
pub mod platform;
pub mod report;
pub mod review;
pub mod scan;
pub mod similar;
pub mod store;
pub(crate) mod text;
pub(crate) mod vault;
pub mod workflow;

pub use error::{FileFormat, Result};
