//! Nothing in a log says which database it belongs to. SQLite plays it into whichever lies beside it,
//! so a log that is put back beside another, or a later state of its own, destroys that one's rows.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::apply::verify::database_of;
use crate::model::Kind;
use crate::store::journal::Record;

/// For the path of each log in a run, the step of its database.
pub(super) fn databases(records: &[Record]) -> HashMap<&Path, &Record> {
    let mut logs = HashMap::<PathBuf, Vec<&Path>>::new();
    for record in records {
        if let Some(database) = database_of(&record.path) {
            logs.entry(database).or_default().push(&record.path);
        }
    }
    let mut databases = HashMap::new();
    for record in records {
        if record.before.kind == Kind::File
            && let Some(own_logs) = logs.remove(&record.path)
        {
            databases.extend(own_logs.into_iter().map(|log| (log, record)));
        }
    }
    databases
}
