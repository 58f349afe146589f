//! Proving that two paths are two names, so that removing one leaves the other.
//!
//! On plain local volumes the inode numbers say so. A mirror, pool or share can show one file under
//! two numbers, or two files under one, so there the volume is put to the test.

use std::collections::HashMap;
use std::path::Path;

use crate::model::{Skip, Stat};
use crate::platform::{self, Place};

/// One of the two.
#[derive(Clone, Copy)]
pub(in crate::apply) struct Name<'a> {
    pub path: &'a Path,
    pub place: &'a Place,
    pub stat: &'a Stat,
}

#[derive(Default)]
pub(in crate::apply) struct Volumes {
    is_plain: HashMap<u64, bool>,
}

impl Volumes {
    pub(crate) fn is_plain(&mut self, name: Name) -> bool {
        let ask = || platform::volume(name.path.parent().unwrap_or(name.path)).is_plain;
        *self
            .is_plain
            .entry(name.stat.identity.device)
            .or_insert_with(ask)
    }

    /// Whether their inode numbers can be believed.
    pub(crate) fn are_plain(&mut self, extra: Name, keeper: Name) -> bool {
        self.is_plain(extra) && self.is_plain(keeper)
    }

    pub(crate) fn are_surely_one_file(&mut self, extra: Name, keeper: Name) -> bool {
        extra.stat.identity == keeper.stat.identity && self.are_plain(extra, keeper)
    }
}

/// For two names on plain volumes.
pub(super) fn by_numbers(extra: Name, keeper: Name) -> Result<(), Skip> {
    if extra.stat.identity != keeper.stat.identity {
        return Ok(());
    }
    let folded = |name: Name| name.place.name().to_string_lossy().to_lowercase();
    let is_same_entry = folded(extra) == folded(keeper) && is_same_folder(extra, keeper)?;
    // A file that is mounted over another has a path of its own, but no name.
    let has_two_names = extra.stat.links > 1 && !extra.stat.mount_root && !keeper.stat.mount_root;
    if has_two_names && !is_same_entry {
        Ok(())
    } else {
        Err(Skip::SameFile)
    }
}

/// Gives the extra a name that no cache has seen. Neither that name nor any change may then show at
/// the keeper.
pub(super) fn by_probe(extra: Name, keeper: Name, probe_name: &str) -> Result<(), Skip> {
    let before = keeper.place.stat()?;
    let probe = extra.place.sibling(probe_name);
    // Hard links show each other's changes, so for them only the keeper's name must stay.
    let are_hard_links = extra.stat.identity == keeper.stat.identity && extra.stat.links > 1;
    let is_linked = !are_hard_links && probe.link_to(extra.place).is_ok();
    if !is_linked {
        extra.place.rename_to(&probe)?;
    }
    let is_untouched = keeper.place.stat().is_ok_and(|now| {
        are_hard_links || (now.stamp() == before.stamp() && now.links == before.links)
    });
    let shows_beside_keeper = keeper.place.sibling(probe_name).look();
    if is_linked && extra.place.look()?.is_some() {
        #[expect(
            clippy::disallowed_methods,
            reason = "it is the link that was made just above"
        )]
        probe.remove()?;
    } else {
        probe.rename_to(extra.place)?;
    }
    // Through one mount, two entries of a folder are two names. Through two, they may be disguised.
    let is_same_entry = shows_beside_keeper?.is_some() && !is_same_folder(extra, keeper)?;
    if is_untouched && !is_same_entry {
        Ok(())
    } else {
        Err(Skip::SameFile)
    }
}

fn is_same_folder(extra: Name, keeper: Name) -> Result<bool, Skip> {
    Ok(extra.place.folder().own_stat()?.identity == keeper.place.folder().own_stat()?.identity)
}
