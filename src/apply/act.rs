//! The changes themselves. Each is ordered so that the file's name or its content is never missing.

use std::io;
use std::path::PathBuf;

use super::transfer::Transfer;
use super::verify::Verified;
use super::{probe_name, restore, temporary_name};
use crate::content::Hashing;
use crate::model::{Control, Feature, Operation, Skip};
use crate::platform::{self, Place, Trash};
use crate::store::journal::{Journaled, Run};

#[derive(Default)]
pub struct Effect {
    pub freed: u64,
    /// Set where the system chose another place than the journaled one.
    pub destination: Option<PathBuf>,
    pub remark: Option<String>,
}

pub fn on_file(
    record: &Journaled,
    verified: &Verified,
    run: &Run,
    hashing: &Hashing,
    control: &Control,
) -> Result<Effect, Skip> {
    let (extra, stat) = verified.extra();
    let destination = || {
        record
            .destination
            .as_deref()
            .ok_or(io::Error::from(io::ErrorKind::InvalidInput))
    };
    let temporary = temporary_name(run, record);
    let is_last_name = stat.links <= 1 || record.operation == Operation::Reflink;
    let mut effect = Effect {
        freed: if is_last_name { record.freed } else { 0 },
        ..Effect::default()
    };
    match record.operation {
        Operation::Delete => extra.remove()?,
        Operation::Trash => {
            let went = Trash::put(
                [extra, &extra.sibling(probe_name(run, record))],
                &record.path,
                record.destination.as_deref(),
            )
            .map_err(Skip::no_trash)?;
            effect.destination = went;
        }
        Operation::Move | Operation::Save => {
            let transfer = Transfer {
                record,
                temporary: &temporary,
                hashing,
                control,
            };
            if !transfer.move_entry(extra, &Place::at(destination()?)?)? {
                effect.freed = 0;
            }
        }
        Operation::Hardlink | Operation::Symlink => {
            let ((keeper, compared), link) = (verified.keeper()?, extra.sibling(&temporary));
            let is_keeper = if record.operation == Operation::Hardlink {
                link.link_to(keeper)
                    .map_err(unsupported(Feature::HardLinks))?;
                // Some FUSE file systems give each name its own inode number.
                link.stat()
                    .is_ok_and(|it| (it.size, it.modified) == (compared.size, compared.modified))
                    && keeper.stat()?.identity == compared.identity
            } else {
                link.symlink_to(destination()?)
                    .map_err(unsupported(Feature::Symlinks))?;
                link.folder().link_target(temporary.as_ref()) == Some(compared.identity)
            };
            if !is_keeper {
                return Err(Skip::KeeperChanged);
            }
            link.replace(extra)?;
        }
        Operation::Reflink => {
            let [file, keeper] = verified.files()?;
            platform::share_extents(
                keeper,
                file,
                [&extra.sibling(&temporary), extra],
                record.size,
                control,
            )?;
        }
        Operation::RemoveFolder | Operation::MakeFolder => {
            unreachable!("folders have no bytes to verify")
        }
    }
    if record.operation.removes_name()
        && extra
            .look()
            .is_ok_and(|now| now.is_some_and(|now| now.identity == stat.identity))
    {
        return Err(Skip::Failed(
            "the file system reported success, but the file is still there".into(),
        ));
    }
    Ok(effect)
}

fn unsupported(what: Feature) -> impl Fn(io::Error) -> Skip {
    move |error| {
        if error.kind() == io::ErrorKind::Unsupported {
            Skip::Unsupported(what)
        } else {
            error.into()
        }
    }
}

pub fn on_folder(record: &Journaled, run: &Run) -> Result<(), Skip> {
    let place = Place::at(&record.path)?;
    if record.operation == Operation::MakeFolder {
        restore::make_folder(&place, record, run)
    } else if place.stat()?.identity == record.before.identity {
        Ok(place.remove_empty_folder()?)
    } else {
        Err(Skip::Changed)
    }
}
