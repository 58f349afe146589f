//! How runs and steps are stored. Nothing here may change without a new version and its migration.

use std::path::{Path, PathBuf};

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Row, Transaction, named_params};
use serde::{Deserialize, Serialize};

use super::{Before, Freed, Record, Run, State, reasons};
use crate::model::{Algorithm, Attributes, Digest, Identity, Kind, Note, Operation, Skip, Time};
use crate::platform;
use crate::store::database::{self, path_blob};
use crate::store::vault_address;

/// An enum that is stored as its place in a list, which may only grow at its end.
pub(super) trait Numbered: Copy + PartialEq + 'static {
    const IN_STORED_ORDER: &[Self];

    fn number(self) -> u8 {
        let place = Self::IN_STORED_ORDER
            .iter()
            .position(|&value| value == self);
        place.expect("every value has a stored number") as u8
    }

    fn numbered(number: u8) -> Option<Self> {
        Self::IN_STORED_ORDER.get(usize::from(number)).copied()
    }
}

impl Numbered for Operation {
    const IN_STORED_ORDER: &[Self] = &[
        Self::Trash,
        Self::Delete,
        Self::Hardlink,
        Self::Reflink,
        Self::Symlink,
        Self::Move,
        Self::Save,
        Self::RemoveFolder,
        Self::MakeFolder,
        Self::Import,
        Self::SaveNotes,
    ];
}

impl Numbered for State {
    const IN_STORED_ORDER: &[Self] = &[
        Self::Pending,
        Self::Done,
        Self::Skipped,
        Self::Undoing,
        Self::Undone,
    ];
}

impl Numbered for Freed {
    const IN_STORED_ORDER: &[Self] = &[Self::No, Self::Begun, Self::Yes, Self::ForGood];
}

impl Numbered for Algorithm {
    const IN_STORED_ORDER: &[Self] = &[Self::Blake3, Self::Sha256];
}

impl Numbered for Kind {
    const IN_STORED_ORDER: &[Self] = &[Self::File, Self::Folder, Self::Symlink, Self::Special];
}

pub(super) fn numbered<T: Numbered>(row: &Row, column: &str) -> rusqlite::Result<T> {
    let number: u8 = row.get(column)?;
    T::numbered(number).ok_or(FromSqlError::OutOfRange(number.into()).into())
}

struct StoredPath(PathBuf);

impl FromSql for StoredPath {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(Self(platform::path_from_bytes(value.as_bytes()?)))
    }
}

pub(super) fn path(row: &Row, column: &str) -> rusqlite::Result<PathBuf> {
    Ok(row.get::<_, StoredPath>(column)?.0)
}

pub(super) fn optional_path(row: &Row, column: &str) -> rusqlite::Result<Option<PathBuf>> {
    Ok(row
        .get::<_, Option<StoredPath>>(column)?
        .map(|stored| stored.0))
}

pub(super) fn optional_blob(path: &Option<PathBuf>) -> Option<&[u8]> {
    path.as_deref().map(path_blob)
}

/// Seconds and nanoseconds.
type StoredTime = (i64, u32);

/// In postcard, with a checksum.
#[derive(Serialize, Deserialize)]
struct StoredBefore {
    kind: u8,
    device: u64,
    inode: u64,
    links: u64,
    volume_depth: u16,
    mode: u32,
    owner: u32,
    group: u32,
    accessed: StoredTime,
    modified: StoredTime,
    created: Option<StoredTime>,
    sparse: bool,
    extended: Vec<(Vec<u8>, Vec<u8>)>,
}

impl Before {
    pub(super) fn to_blob(&self) -> Vec<u8> {
        let time = |time: Time| (time.seconds, time.nanos);
        let attributes = &self.attributes;
        let stored = StoredBefore {
            kind: self.kind.number(),
            device: self.identity.device,
            inode: self.identity.inode,
            links: self.links,
            volume_depth: self.volume_depth,
            mode: attributes.mode,
            owner: attributes.owner,
            group: attributes.group,
            accessed: time(attributes.accessed),
            modified: time(attributes.modified),
            created: attributes.created.map(time),
            sparse: attributes.sparse,
            extended: attributes.extended.clone(),
        };
        database::pack(&stored)
    }
}

impl FromSql for Before {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let time = |(seconds, nanos): StoredTime| Time { seconds, nanos };
        let stored: StoredBefore =
            database::unpack(value.as_bytes()?).ok_or(FromSqlError::InvalidType)?;
        Ok(Self {
            kind: Kind::numbered(stored.kind).ok_or(FromSqlError::InvalidType)?,
            identity: Identity {
                device: stored.device,
                inode: stored.inode,
            },
            links: stored.links,
            volume_depth: stored.volume_depth,
            attributes: Attributes {
                mode: stored.mode,
                owner: stored.owner,
                group: stored.group,
                accessed: time(stored.accessed),
                modified: time(stored.modified),
                created: stored.created.map(time),
                sparse: stored.sparse,
                extended: stored.extended,
            },
        })
    }
}

pub(super) fn read_run(row: &Row) -> rusqlite::Result<Run> {
    Ok(Run {
        id: row.get("id")?,
        started: row.get("started")?,
        operation: numbered(row, "operation")?,
        algorithm: numbered(row, "algorithm")?,
        nonce: row.get("nonce")?,
        subject: optional_path(row, "subject")?,
        vault: optional_path(row, "vault")?.map(vault_address::decode),
    })
}

pub(super) fn insert_record(
    writing: &Transaction,
    run: &Run,
    record: &Record,
) -> rusqlite::Result<()> {
    let mut insert = writing.prepare_cached(
        "INSERT INTO steps (run, number, operation, state, path, keeper, destination, old_link,
             new_link, digest, size, freed, before, reason, detail)
         VALUES (:run, :number, :operation, :state, :path, :keeper, :destination, :old_link,
             :new_link, :digest, :size, :freed, :before, :reason, :detail)",
    )?;
    let (reason, detail) = reasons::encode(record.note.as_ref());
    insert.execute(named_params! {
        ":run": run.id,
        ":number": record.number,
        ":operation": record.operation.number(),
        ":state": record.state.number(),
        ":path": path_blob(&record.path),
        ":keeper": optional_blob(&record.keeper),
        ":destination": optional_blob(&record.destination),
        ":old_link": optional_blob(&record.old_link),
        ":new_link": optional_blob(&record.new_link),
        ":digest": record.digest.map(|digest| digest.0),
        ":size": record.size as i64,
        ":freed": record.freed as i64,
        ":before": record.before.to_blob(),
        ":reason": reason,
        ":detail": detail,
    })?;
    Ok(())
}

/// Of a damaged row, gives what can still be read.
pub(super) fn read_record(row: &Row) -> Record {
    read_whole_record(row).unwrap_or_else(|_| {
        let operation = numbered(row, "operation").unwrap_or(Operation::Delete);
        let path = path(row, "path").unwrap_or_default();
        Record {
            number: row.get("number").unwrap_or_default(),
            state: numbered(row, "state").unwrap_or(State::Done),
            keeper: optional_path(row, "keeper").unwrap_or_default(),
            destination: optional_path(row, "destination").unwrap_or_default(),
            note: Some(Note::Skip(Skip::DamagedRecord)),
            ..Record::new(operation, path, Before::nothing(Kind::File))
        }
    })
}

fn read_whole_record(row: &Row) -> rusqlite::Result<Record> {
    let reason: Option<String> = row.get("reason")?;
    let detail = row.get_ref("detail")?.as_bytes()?;
    let record = Record {
        number: row.get("number")?,
        operation: numbered(row, "operation")?,
        state: numbered(row, "state")?,
        path: path(row, "path")?,
        keeper: optional_path(row, "keeper")?,
        destination: optional_path(row, "destination")?,
        old_link: optional_path(row, "old_link")?,
        new_link: optional_path(row, "new_link")?,
        digest: row.get::<_, Option<[u8; 32]>>("digest")?.map(Digest),
        size: row.get::<_, i64>("size")? as u64,
        freed: row.get::<_, i64>("freed")? as u64,
        before: row.get("before")?,
        settled: row.get::<_, Option<i64>>("settled")?.map(Time::from_nanos),
        freeing: numbered(row, "freeing")?,
        note: reason.map(|reason| reasons::decode(&reason, detail)),
    };
    // Anything else would be resolved against whatever folder the program was started in.
    let is_sound =
        record.path.is_absolute() && record.destination.as_deref().is_none_or(Path::is_absolute);
    if is_sound {
        Ok(record)
    } else {
        Err(FromSqlError::InvalidType.into())
    }
}
