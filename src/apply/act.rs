//! The change that each step of a run makes. Each is ordered so that the file's name or its content is
//! never missing.

use std::path::{Path, PathBuf};

use super::verify::Verified;
use super::worker::{Moved, Target, Worker};
use crate::model::{Digest, Operation, Remark, Skip};

/// What a step that worked has come to.
#[derive(Default)]
pub(super) struct Effect {
    pub freed: u64,
    /// Set where the system chose another place than the journaled one.
    pub destination: Option<PathBuf>,
    pub digest: Option<Digest>,
    pub remark: Option<Remark>,
}

/// `other_name` is where another name of this file has been moved to.
pub(super) fn change(
    worker: &mut Worker,
    extra: &mut Verified,
    other_name: Option<&Path>,
) -> Result<Effect, Skip> {
    let record = extra.record();
    let mut effect = Effect::default();
    // While a file has another name, losing this one frees nothing.
    if extra.stat().links <= 1 || record.operation == Operation::Reflink {
        effect.freed = record.freed;
    }
    match record.operation {
        Operation::Delete => extra.remove()?,
        Operation::Trash => effect.destination = extra.move_to_trash()?,
        Operation::Hardlink => replace_with_hard_link(extra)?,
        Operation::Symlink => replace_with_symlink(extra)?,
        Operation::Reflink => extra.share_blocks()?,
        Operation::Move | Operation::Save => {
            let target = Target {
                path: record.destination.as_deref().ok_or(Skip::DamagedRecord)?,
                link_text: record.new_link.as_deref(),
                other_name,
            };
            match worker.move_entry(extra, &target)? {
                Moved::Renamed => effect.freed = 0,
                Moved::Copied(digest) => effect.digest = digest,
            }
        }
        Operation::Import => unreachable!("the source of an import is never changed"),
        Operation::SaveNotes => unreachable!("a new file takes nothing's place"),
        Operation::RemoveFolder | Operation::MakeFolder => {
            unreachable!("folders have no bytes to verify")
        }
    }
    // Some file systems report success and do nothing.
    if record.operation.removes_name()
        && let Ok(Some(now)) = extra.place().look()
        && now.identity == extra.stat().identity
    {
        return Err(Skip::NotRemoved);
    }
    Ok(effect)
}

fn replace_with_hard_link(extra: &mut Verified) -> Result<(), Skip> {
    let link = extra.temporary();
    let keeper = extra.keeper()?;
    link.place().link_to(&keeper.place)?;
    // Some FUSE file systems give each name its own inode number.
    let linked = link.place().stat()?;
    let is_keeper = linked.size == keeper.stat.size
        && linked.modified == keeper.stat.modified
        && keeper.place.stat()?.identity == keeper.stat.identity;
    if !is_keeper {
        return Err(Skip::KeeperChanged);
    }
    extra.replace_with(&link)
}

fn replace_with_symlink(extra: &mut Verified) -> Result<(), Skip> {
    let link = extra.temporary();
    let place = link.place();
    let text = extra.record().new_link.as_deref();
    place.symlink_to(text.ok_or(Skip::DamagedRecord)?)?;
    if place.folder().link_target(place.name()) != Some(extra.keeper()?.stat.identity) {
        return Err(Skip::KeeperChanged);
    }
    extra.replace_with_symlink(&link)
}
