//! Everything Twinfold stores for itself, and all SQL. Each format has a version; a newer one is refused untouched.

pub mod catalog;
pub mod database;
pub mod deposits;
pub mod filter;
pub mod index;
pub mod journal;
pub mod json;
mod migrations;
pub mod review;
pub mod room;
pub mod settings;
pub mod stored_path;
pub(crate) mod wire;
