//! Opening an SQLite file of a known format.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, RowIndex, Transaction, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use crate::error::{At, Error, FileFormat, Flaw, Result};
use crate::model::Time;
use crate::platform::{self, Home};

/// How long to wait for another process to finish with a file.
const PATIENCE: Duration = Duration::from_secs(30);

/// Leads from one version of a format to the next.
pub type Step = fn(&Transaction) -> rusqlite::Result<()>;

pub struct Format {
    pub kind: FileFormat,
    pub application_id: u32,
    /// Run at every opening. They name no journal mode, and a commit outlasts a power cut only
    /// with `synchronous=EXTRA`.
    pub pragmas: &'static str,
    /// Step 0 makes version 1, and step n leads from version n to n + 1. A step that has been
    /// released never changes.
    pub steps: &'static [Step],
}

impl Format {
    /// Opens the file, making it if it is new and migrating it if it is old.
    pub fn open(&self, path: &Path) -> Result<Connection> {
        self.open_preparing(path, |_, _| Ok(()))
    }

    /// As `open`. Before a migration, `prepare` is given the old version, and does what SQLite
    /// allows only outside a transaction. It must leave a sound file of that version.
    pub(super) fn open_preparing(
        &self,
        path: &Path,
        prepare: impl FnOnce(&Connection, usize) -> rusqlite::Result<()>,
    ) -> Result<Connection> {
        Home::make_room_for(path)?;
        // SQLite would make it readable to all. It gives its side files the mode of this one.
        platform::ensure_private_file(path).at(path)?;
        let started = Instant::now();
        let mut connection = loop {
            match self.connect(path) {
                Err(error) if is_busy(&error) && started.elapsed() < PATIENCE => {
                    std::thread::sleep(Duration::from_millis(3));
                }
                other => break other?,
            }
        };
        connection.busy_timeout(PATIENCE).at(path)?;
        connection.execute_batch(self.pragmas).at(path)?;
        let version = self.version_of(&connection, path)?;
        if version < self.steps.len() {
            prepare(&connection, version).at(path)?;
            self.migrate(&mut connection, path)?;
        }
        Ok(connection)
    }

    /// Connects with a rollback journal. A write-ahead log needs a shared mapping, which shares
    /// and many FUSE volumes refuse, and which raises SIGBUS on a full disk.
    ///
    /// Release 0.1.0 used such a log. In exclusive locking mode SQLite takes it in without the
    /// mapping. That mode never lets go of a lock, so two openers would wait for each other:
    /// this fails at once instead, and the caller tries again.
    fn connect(&self, path: &Path) -> Result<Connection> {
        let connection = Connection::open(path).at(path)?;
        connection.busy_timeout(Duration::ZERO).at(path)?;
        // A file that is refused must stay as it is, and its log too.
        let keep_log = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
        connection.set_db_config(keep_log, true).at(path)?;
        connection
            .execute_batch("PRAGMA locking_mode=EXCLUSIVE")
            .at(path)?;
        self.version_of(&connection, path)?;
        connection
            .execute_batch("PRAGMA journal_mode=DELETE; PRAGMA locking_mode=NORMAL")
            .at(path)?;
        let mapping = side_file(path, "-shm");
        if mapping.exists() {
            platform::remove_own_file(&mapping).at(&mapping)?;
        }
        Ok(connection)
    }

    /// All missing steps are one transaction, so a failure or a kill leaves the old version whole.
    fn migrate(&self, connection: &mut Connection, path: &Path) -> Result<()> {
        let migration = connection
            .transaction_with_behavior(TransactionBehavior::Immediate)
            .at(path)?;
        // Another process may have come first.
        let version = self.version_of(&migration, path)?;
        for step in &self.steps[version..] {
            step(&migration).at(path)?;
        }
        let stamp = format!(
            "PRAGMA application_id={}; PRAGMA user_version={}",
            self.application_id,
            self.steps.len()
        );
        migration.execute_batch(&stamp).at(path)?;
        migration.commit().at(path)
    }

    /// Zero for a blank file. A foreign or newer one is refused.
    pub(crate) fn version_of(&self, connection: &Connection, path: &Path) -> Result<usize> {
        let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                     FROM pragma_application_id, pragma_user_version";
        let (id, version, tables): (i64, i64, i64) = connection
            .query_row(query, [], |row| row.try_into())
            .at(path)?;
        if (id, version, tables) == (0, 0, 0) {
            return Ok(0);
        }
        if id != i64::from(self.application_id) || version < 1 {
            return Err(Error::malformed(path, self.kind, Flaw::OtherDatabase));
        }
        Error::check_version(path, version as u64, self.steps.len() as u64)?;
        Ok(version as usize)
    }
}

fn code_of(error: &Error) -> Option<ErrorCode> {
    match error {
        Error::Database { source, .. } => source.sqlite_error_code(),
        _ => None,
    }
}

fn is_busy(error: &Error) -> bool {
    code_of(error) == Some(ErrorCode::DatabaseBusy)
}

/// The disk is full or failing, which says nothing against the file.
pub(super) fn is_disk_failure(error: &Error) -> bool {
    matches!(
        code_of(error),
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure)
    )
}

pub fn is_damage(error: &Error) -> bool {
    matches!(error, Error::Malformed { .. })
        || matches!(
            code_of(error),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
        )
}

fn side_file(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// The database comes last, so that no log is left to be applied to its successor.
fn with_side_files(path: &Path) -> [PathBuf; 4] {
    ["-journal", "-wal", "-shm", ""].map(|ending| side_file(path, ending))
}

pub(super) fn discard(path: &Path) -> Result<()> {
    for file in with_side_files(path) {
        platform::remove_own_file(&file).at(&file)?;
    }
    Ok(())
}

/// Renames a damaged file out of the way, and gives its new path.
///
/// SQLite reports a read that fails with EIO as damage too. A file that cannot be read to its end
/// may be whole once its drive or share is back, so it stays, and that failure is the error.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let aside = path.with_added_extension(format!("damaged-{}", Time::now().wrapping_nanos()));
    let mut renames = Vec::new();
    for (from, to) in with_side_files(path)
        .into_iter()
        .zip(with_side_files(&aside))
    {
        if from.try_exists().at(&from)? {
            let mut file = File::open(&from).at(&from)?;
            io::copy(&mut file, &mut io::sink()).at(&from)?;
            renames.push((from, to));
        }
    }
    for (from, to) in renames {
        platform::rename_own_file(&from, &to).at(&from)?;
    }
    Ok(aside)
}

/// A value as a blob with a checksum, which SQLite itself does not keep.
pub(crate) fn pack<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    with_checksum(postcard::to_stdvec(value).expect("stored types have known lengths"))
}

pub(super) fn with_checksum(mut blob: Vec<u8>) -> Vec<u8> {
    blob.extend(xxh3_64(&blob).to_le_bytes());
    blob
}

pub(crate) fn checked(blob: &[u8]) -> Option<&[u8]> {
    let (bytes, checksum) = blob.split_last_chunk()?;
    (xxh3_64(bytes) == u64::from_le_bytes(*checksum)).then_some(bytes)
}

pub(crate) fn unpack<T: DeserializeOwned>(blob: &[u8]) -> Option<T> {
    postcard::from_bytes(checked(blob)?).ok()
}

pub(crate) fn path_blob(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

pub(crate) fn path_column(
    row: &rusqlite::Row,
    column: impl RowIndex,
) -> rusqlite::Result<Option<PathBuf>> {
    Ok(row
        .get_ref(column)?
        .as_bytes_or_null()?
        .map(platform::path_from_bytes))
}
