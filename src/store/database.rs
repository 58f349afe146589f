//! Opening an SQLite file of a known format.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use crate::error::{At, Error, Result};
use crate::model::Time;
use crate::platform::{self, Home};

pub struct Format {
    pub name: &'static str,
    pub application_id: u32,
    pub version: u32,
    /// Run at every opening.
    pub pragmas: &'static str,
    pub schema: &'static str,
}

impl Format {
    /// Opens the file, making it if it is new.
    pub fn open(&self, path: &Path) -> Result<Connection> {
        Home::make_room_for(path)?;
        let mut connection = Connection::open(path).at(path)?;
        connection.busy_timeout(Duration::from_secs(30)).at(path)?;
        let is_new = self.check(&connection, path)?;
        // Two processes that switch a new file to WAL at once do not wait for each other.
        let mut tries = 0..100;
        while let Err(error) = connection.execute_batch(self.pragmas) {
            if error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy) || tries.next().is_none()
            {
                return Err(error).at(path);
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        if is_new {
            let setup = connection
                .transaction_with_behavior(TransactionBehavior::Immediate)
                .at(path)?;
            if self.check(&setup, path)? {
                let stamp = format!(
                    "PRAGMA application_id={}; PRAGMA user_version={}",
                    self.application_id, self.version
                );
                setup
                    .execute_batch(self.schema)
                    .and_then(|()| setup.execute_batch(&stamp))
                    .at(path)?;
            }
            setup.commit().at(path)?;
        }
        Ok(connection)
    }

    /// Refuses a foreign or newer file, and says whether this one is still blank.
    pub fn check(&self, connection: &Connection, path: &Path) -> Result<bool> {
        let query = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
        let (id, version, tables): (i64, i64, i64) = connection
            .query_row(query, [], |row| row.try_into())
            .at(path)?;
        if (id, version, tables) == (0, 0, 0) {
            return Ok(true);
        }
        if id != i64::from(self.application_id) {
            return Err(Error::malformed(
                path,
                self.name,
                "it is some other database",
            ));
        }
        Error::check_version(path, version as u64, self.version.into()).map(|()| false)
    }
}

pub fn is_damage(error: &Error) -> bool {
    match error {
        Error::Database { source, .. } => {
            matches!(
                source.sqlite_error_code(),
                Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
            )
        }
        other => matches!(other, Error::Malformed { .. }),
    }
}

fn with_side_files(path: &Path) -> [PathBuf; 3] {
    ["-wal", "-shm", ""].map(|ending| {
        let mut name = path.as_os_str().to_owned();
        name.push(ending);
        name.into()
    })
}

pub fn discard(path: &Path) -> Result<()> {
    with_side_files(path)
        .iter()
        .try_for_each(|file| platform::remove_own_file(file).at(file))
}

/// Renames a damaged file out of the way, and gives its new path.
pub fn set_aside(path: &Path) -> Result<PathBuf> {
    let aside = path.with_added_extension(format!("damaged-{}", Time::now().wrapping_nanos()));
    for (from, to) in with_side_files(path)
        .iter()
        .zip(with_side_files(&aside))
        .filter(|(from, _)| from.exists())
    {
        platform::rename_own_file(from, &to).at(from)?;
    }
    Ok(aside)
}

/// A value as a blob with a checksum, which SQLite itself does not keep.
pub fn pack<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    let mut blob = postcard::to_stdvec(value).expect("stored types have known lengths");
    blob.extend(xxh3_64(&blob).to_le_bytes());
    blob
}

pub fn checked(blob: &[u8]) -> Option<&[u8]> {
    let (bytes, checksum) = blob.split_last_chunk()?;
    (xxh3_64(bytes) == u64::from_le_bytes(*checksum)).then_some(bytes)
}

pub fn unpack<T: DeserializeOwned>(blob: &[u8]) -> Option<T> {
    postcard::from_bytes(checked(blob)?).ok()
}

pub fn path_blob(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

pub fn path_column(row: &rusqlite::Row, column: usize) -> rusqlite::Result<Option<PathBuf>> {
    Ok(row
        .get_ref(column)?
        .as_bytes_or_null()?
        .map(platform::path_from_bytes))
}
