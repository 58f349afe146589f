//! The order and the filter that all tabs of near copies share.

use std::cmp::Reverse;

use jiff::civil::DateTime;
use regex::bytes::Regex;

use super::results::search_words;
use crate::model::{FileId, Tree};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// The most to get back first.
    #[default]
    Space,
    Newest,
    Oldest,
    Folder,
}

/// A group is listed if one of its versions is this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Only {
    #[default]
    Any,
    Lesser,
    HoldingMore,
    Edits,
    Shots,
    Excerpts,
    Damaged,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub order: Order,
    pub only: Only,
    pub search: String,
    /// The groups of which all are kept are listed, in place of the others.
    pub shows_kept: bool,
}

/// What a sort goes by, of a group's best version or of an archive.
pub(super) struct Sortable {
    pub file: FileId,
    pub spare_bytes: u64,
    pub date: Option<DateTime>,
}

impl Arrangement {
    pub(super) fn sort<T>(&self, items: &mut [T], tree: &Tree, key: impl Fn(&T) -> Sortable) {
        match self.order {
            Order::Space => items.sort_by_cached_key(|it| Reverse(key(it).spare_bytes)),
            Order::Newest => items.sort_by_cached_key(|it| Reverse(key(it).date)),
            Order::Oldest => items.sort_by_cached_key(|it| key(it).date),
            Order::Folder => items.sort_by_cached_key(|it| tree.path(key(it).file)),
        }
    }

    /// Each must be found.
    pub(super) fn words(&self) -> Vec<Regex> {
        search_words(&self.search).map(|(_, word)| word).collect()
    }
}
