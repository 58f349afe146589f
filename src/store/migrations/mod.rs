//! One file for each step of a format, named after the version that it leads to. A step that has
//! been released never changes.

pub mod catalog_1;
pub mod index_1;
pub mod index_2;
pub mod review_1;
pub mod review_2;
pub mod vault_1;
