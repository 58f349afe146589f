//! One file for each step of a format, named after the version that it leads to. A step that has
//! been released never changes.

pub(crate) mod catalog_1;
pub(crate) mod index_1;
pub(crate) mod index_2;
pub(crate) mod review_1;
pub(crate) mod review_2;
pub(crate) mod vault_1;
