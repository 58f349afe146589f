//! Everything Twinfold stores for itself, and all SQL. Each format has a version; a newer one is refused untouched.

pub(crate) mod catalog;
pub mod database;
pub(crate) mod deposits;
pub mod filter;
pub mod index;
pub(crate) mod journal;
pub(crate) mod json;
mod migrations;
pub mod review;
pub(crate) mod room;
pub mod settings;
pub(crate) mod stored_path;
pub(crate) mod wire;
