//! Everything Twinfold stores for itself, and all SQL. Each format has a version; a newer one is refused untouched.

mod database;
pub mod index;
pub mod journal;
pub mod json;
pub mod review;
pub mod settings;
