//! Everything Twinfold stores for itself, and all SQL. Each format has a version; a newer one is refused untouched.

pub(crate) mod catalog;
pub(crate) mod computer;
pub mod database;
pub(crate) mod deposits;
pub mod filter;
pub mod index;
pub(crate) mod journal;
pub(crate) mod json;
mod migrations;
pub mod review;
pub(crate) mod room;
pub(crate) mod served_drives;
pub mod settings;
pub(crate) mod stored_path;
mod vault_address;
pub mod vault_keys;
pub(crate) mod vault_notes;
pub(crate) mod wire;
