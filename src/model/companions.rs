//! Files that belong together: a photo and its sidecar, the halves of a Live Photo, a film and its
//! subtitles, a database and its log. Only names are looked at, so that the walk can afford it.

mod namesakes;
mod sidecars;

use foldhash::HashMap;

pub(crate) use namesakes::{Namesakes, Tie};
pub use sidecars::set_name;
pub(crate) use sidecars::{is_media_or_sidecar, is_sidecar, is_subtitle, media_roles};

use super::Role;

/// How a log's name ends, and what its database's name has in that place. Most engines only append
/// to whatever name the database has.
const LOG_ENDINGS: [(&str, &str); 18] = [
    ("-wal", ""),
    ("-wal2", ""),
    ("-shm", ""),
    ("-journal", ""),
    ("-lock", ""),
    ("-log", ""),
    (".wal", ""),
    (".journal", ""),
    (".jnl", ""),
    (".db.log", ".db"),
    ("-log.db", ".db"),
    (".realm.lock", ".realm"),
    ("_log.ldf", ".mdf"),
    (".ldf", ".mdf"),
    (".ldb", ".mdb"),
    (".laccdb", ".accdb"),
    ("lock.mdb", "data.mdb"),
    (".log", ".script"),
];

/// The files of one database, as places in the list of names.
#[derive(Debug)]
pub(crate) struct Database {
    /// The main file first.
    pub members: Vec<usize>,
    /// It is all the files of its folder, under names that its engine chose.
    pub fills_folder: bool,
}

/// What is before a log's ending, and what its database has after that.
fn split_log(name: &[u8]) -> Option<(&[u8], &'static str)> {
    let last = name.last()?.to_ascii_lowercase();
    for (ending, replacement) in LOG_ENDINGS {
        if ending.as_bytes().last() == Some(&last)
            && let Some(start) = name.len().checked_sub(ending.len())
            && name[start..].eq_ignore_ascii_case(ending.as_bytes())
        {
            return Some((&name[..start], replacement));
        }
    }
    None
}

/// The name of the database that would take a file of this name for its log.
pub(crate) fn database_name(log: &[u8]) -> Option<Vec<u8>> {
    let (stem, ending) = split_log(log)?;
    Some([stem, ending.as_bytes()].concat())
}

/// The log or manifest of an engine that fills a folder: LevelDB and RocksDB, Berkeley DB, InnoDB,
/// WiredTiger and ESE.
fn is_folder_log(name: &[u8]) -> bool {
    let is_numbered = |prefix: &[u8], least_digits: usize| {
        name.strip_prefix(prefix).is_some_and(|number| {
            number.len() >= least_digits && number.iter().all(u8::is_ascii_digit)
        })
    };
    is_numbered(b"MANIFEST-", 6)
        || is_numbered(b"log.", 10)
        || is_numbered(b"ib_logfile", 1)
        || name == b"WiredTiger.turtle"
        || name == b"edb.chk"
}

pub(crate) fn could_be_log(name: &[u8]) -> bool {
    split_log(name).is_some() || is_folder_log(name)
}

/// The databases with logs among one folder's names.
pub(crate) fn databases(names: &[&[u8]]) -> Vec<Database> {
    if names.iter().any(|name| is_folder_log(name)) {
        return vec![Database {
            members: (0..names.len()).collect(),
            fills_folder: true,
        }];
    }
    let owners = owners_of_logs(names);
    let mut found = Vec::new();
    let mut place_of = HashMap::default();
    let mut logs: Vec<usize> = owners.keys().copied().collect();
    logs.sort_unstable();
    for log in logs {
        let mut main = log;
        while let Some(&owner) = owners.get(&main) {
            main = owner;
        }
        let at = *place_of.entry(main).or_insert(found.len());
        if at == found.len() {
            found.push(Database {
                members: vec![main],
                fills_folder: false,
            });
        }
        found[at].members.push(log);
    }
    found
}

/// For each log, the file that it belongs to. Letter case only decides between two that would do.
fn owners_of_logs(names: &[&[u8]]) -> HashMap<usize, usize> {
    let mut wanted = HashMap::<Vec<u8>, Vec<usize>>::default();
    for (at, name) in names.iter().enumerate() {
        if let Some(database) = database_name(name) {
            wanted.entry(database).or_default().push(at);
        }
    }
    let mut owners = HashMap::default();
    let mut own = |wanted: &mut HashMap<Vec<u8>, Vec<usize>>, name: &[u8], at: usize| {
        for log in wanted.remove(name).unwrap_or_default() {
            owners.insert(log, at);
        }
    };
    for (at, name) in names.iter().enumerate() {
        own(&mut wanted, name, at);
    }
    let mut in_any_case = HashMap::<Vec<u8>, Vec<usize>>::default();
    for (name, logs) in wanted {
        let same = in_any_case.entry(name.to_ascii_lowercase()).or_default();
        same.extend(logs);
    }
    if !in_any_case.is_empty() {
        for (at, name) in names.iter().enumerate() {
            own(&mut in_any_case, &name.to_ascii_lowercase(), at);
        }
    }
    owners
}

/// The role of each of one folder's files, or nothing if they all stand alone.
pub fn roles<'a>(names: impl Iterator<Item = &'a [u8]> + Clone) -> Vec<Role> {
    let mut roles = media_roles(names.clone());
    if names.clone().any(could_be_log) {
        let names: Vec<&[u8]> = names.collect();
        roles.resize(names.len(), Role::Alone);
        for database in databases(&names) {
            for member in database.members {
                roles[member] = Role::Accompanied;
            }
        }
    }
    roles
}
