//! What a server and its clients agree on, beyond GET, HEAD, PUT and DELETE of an object by its key.

use serde::{Deserialize, Serialize};

/// With this in its query, an answer must not be kept. The value is new each time, which takes the
/// request past any cache.
pub(super) const FRESH: &str = "fresh";
/// With this in the query of a HEAD, the server reads the blob through first.
pub(super) const CHECK: &str = "check";
/// A listing goes on after the name that this gives.
pub(super) const AFTER: &str = "after";

/// To such a HEAD, for a blob that does not have its digest.
pub(super) const DAMAGED: u16 = 409;
/// To a PUT of other bytes.
pub(super) const WRONG_DIGEST: u16 = 422;
pub(super) const FULL: u16 = 507;

/// The note that a server makes up from its folder's own record. No client can change it.
pub(super) const FOLDER_NOTE: &str = "folder.json";

/// The answer to `GET /SECTION/`.
#[derive(Serialize, Deserialize)]
pub(super) struct Page {
    /// In the order of their names.
    pub entries: Vec<Entry>,
    pub more: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Entry {
    pub name: String,
    pub size: u64,
    pub stored: i64,
}
