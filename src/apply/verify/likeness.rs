//! What equal bytes leave open: a file's attributes, its forks, and a database's log beside it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::apply::context::Context;

use crate::model::{Attributes, Kind, Operation, Skip};
use crate::platform::{self, Opened};

/// The files in which SQLite keeps rows that its database does not have yet, or must lose again.
const LOG_ENDINGS: [&str; 2] = ["-wal", "-journal"];

/// The database whose log this would be, going by its name.
pub(in crate::apply) fn database_of(log: &Path) -> Option<PathBuf> {
    let name = log.file_name()?.as_encoded_bytes();
    let database = LOG_ENDINGS
        .iter()
        .find_map(|ending| name.strip_suffix(ending.as_bytes()))?;
    Some(log.with_file_name(platform::name_from_bytes(database)))
}

fn is_link(operation: Operation) -> bool {
    matches!(operation, Operation::Hardlink | Operation::Symlink)
}

/// A link shows its keeper's attributes, so they must be the ones that the name has now.
pub(in crate::apply) fn check_attributes(
    operation: Operation,
    extra: &Opened,
    attributes: &Attributes,
    keeper: &Opened,
) -> Result<(), Skip> {
    if operation == Operation::Hardlink && extra.stat.identity.device != keeper.stat.identity.device
    {
        return Err(Skip::OtherVolume);
    }
    if is_link(operation)
        && let Some(aspect) = attributes.difference(&platform::attributes(&keeper.file)?)
    {
        return Err(Skip::WouldChange(aspect));
    }
    if operation == Operation::Delete {
        for fork @ (name, _) in &attributes.extended {
            if platform::is_content_attribute(name)
                && !platform::attributes(&keeper.file)?.extended.contains(fork)
            {
                return Err(Skip::OwnFork);
            }
        }
    }
    Ok(())
}

/// The plan keeps such sets together, but a log may have come or changed since the scan.
pub(super) fn check_logs(
    operation: Operation,
    extra: &Opened,
    keeper: &Opened,
    context: &Context,
) -> Result<(), Skip> {
    if let Some(database) = database_of(Path::new(extra.place.name()))
        && has_bytes_beside(extra, database.into_os_string())
    {
        return Err(Skip::PartOfDatabase);
    }
    for ending in LOG_ENDINGS {
        if has_bytes_beside(extra, with_ending(extra.place.name(), ending))
            && (is_link(operation) || !have_equal_logs(extra, keeper, ending, context))
        {
            return Err(Skip::PartOfDatabase);
        }
    }
    Ok(())
}

fn with_ending(name: impl Into<OsString>, ending: &str) -> OsString {
    let mut name = name.into();
    name.push(ending);
    name
}

fn has_bytes_beside(file: &Opened, name: OsString) -> bool {
    file.place
        .sibling(name)
        .stat()
        .is_ok_and(|stat| stat.kind == Kind::File && stat.size > 0)
}

fn have_equal_logs(extra: &Opened, keeper: &Opened, ending: &str, context: &Context) -> bool {
    let log_of =
        |database: &Opened| Opened::regular(Path::new(&with_ending(&database.path, ending)));
    let (Some(own), Some(kept)) = (log_of(extra), log_of(keeper)) else {
        return false;
    };
    own.stat.size == kept.stat.size
        && context
            .compare([&own.file, &kept.file], own.stat.size)
            .is_ok_and(|digest| digest.is_some())
}
