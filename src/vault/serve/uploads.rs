//! PUT. A blob gets its name only once it is verified, synced and read back.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use super::connection::Body;
use super::served::{Outcome, Served};
use crate::content::{self, Feed, Hashing, Take};
use crate::error::OrLog;
use crate::model::{Algorithm, Attributes, Digest, Skip};
use crate::platform::{self, Role};
use crate::vault::backend::{Backend, Content, Key, Section};
use crate::vault::protocol::{FULL, WRONG_DIGEST};

const LONGEST_NOTE: u64 = 16 << 20;
/// Blobs leave this much free, since pruning a full vault takes notes.
const ROOM_FOR_NOTES: u64 = 32 << 20;
/// A client would take the time that a larger blob needs to be read for a stall.
const QUICK_TO_CHECK: u64 = 64 << 20;
/// A run's own files have a number here.
const INCOMING_START: &str = ".twinfold-served-";

/// Gives the status to answer.
pub(super) fn store(vault: &Served, key: &Key, body: &mut Body) -> Outcome<u16> {
    vault.check_presence()?;
    let was_there = match (key.section(), key.digest(), body.length) {
        (Section::Blobs(algorithm), Some(digest), Some(size)) => {
            let content = Content {
                algorithm,
                digest,
                size,
            };
            store_blob(vault, &content, |take: &mut Take| body.feed(take))
        }
        (Section::Blobs(algorithm), Some(digest), None) => {
            store_chunks(vault, algorithm, digest, body)
        }
        _ => store_note(vault, key, body),
    };
    match was_there {
        Ok(true) => Ok(200),
        Ok(false) => Ok(201),
        Err(Failure::Status(status)) => Err(status),
        Err(Failure::Skip(skip)) => Err(body.failure.unwrap_or_else(|| vault.status_of(skip))),
    }
}

/// A `Skip` may be the client's fault, which only the body knows.
enum Failure {
    Status(u16),
    Skip(Skip),
}

impl From<u16> for Failure {
    fn from(status: u16) -> Self {
        Self::Status(status)
    }
}

impl From<Skip> for Failure {
    fn from(skip: Skip) -> Self {
        Self::Skip(skip)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull => Self::Status(FULL),
            io::ErrorKind::FileTooLarge => Self::Status(413),
            _ => Self::Skip(error.into()),
        }
    }
}

/// This and the next two say whether it was there already.
fn store_note(vault: &Served, key: &Key, body: &mut Body) -> Result<bool, Failure> {
    if body.length.is_some_and(|length| length > LONGEST_NOTE) {
        return Err(Failure::Status(413));
    }
    let mut bytes = Vec::new();
    body.feed(&mut |piece| {
        if (bytes.len() + piece.len()) as u64 > LONGEST_NOTE {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        bytes.extend_from_slice(piece);
        Ok(())
    })?;
    let was_there = vault.look(key)?.is_some();
    vault.backend.put_note(key, &bytes, &vault.control)?;
    Ok(was_there)
}

fn store_blob(vault: &Served, content: &Content, feed: impl Feed) -> Result<bool, Failure> {
    let room = Room::promise(vault, content.size);
    let is_checked_first = content.size <= QUICK_TO_CHECK || room.is_err();
    if is_checked_first && vault.is_sound(content)? {
        drop(room);
        return confirm(vault, content, feed).map(|()| true);
    }
    let mut room = room?;
    vault.check_presence()?;
    let name = incoming_name()?;
    let mut was_there = false;
    let mut _lock = None;
    let feed = |take: &mut Take| {
        _lock = mark_as_live(&vault.folder.join(&name));
        feed(&mut |piece| {
            room.use_up(piece.len() as u64);
            take(piece)
        })?;
        was_there = !is_checked_first && vault.is_sound(content) == Ok(true);
        Ok(())
    };
    let attributes = Attributes::default();
    match (vault.backend).receive(content, feed, &attributes, &name, &vault.control) {
        Err(Skip::Changed) => Err(WRONG_DIGEST.into()),
        received => Ok(received.map(|()| was_there)?),
    }
}

/// Only the whole of them has a length, so they are gathered on disk first.
fn store_chunks(
    vault: &Served,
    algorithm: Algorithm,
    digest: Digest,
    body: &mut Body,
) -> Result<bool, Failure> {
    let path = vault.folder.join(incoming_name()?);
    let mut gather_and_store = || {
        let mut file = platform::open_private_file(&path)?;
        let _lock = mark_as_live(&path);
        let mut size = 0;
        body.feed(&mut |piece| {
            let _room = Room::promise(vault, piece.len() as u64)?;
            size += piece.len() as u64;
            file.write_all(piece)
        })?;
        let content = Content {
            algorithm,
            digest,
            size,
        };
        let feed = content::feed_from(&file, size, &vault.control);
        store_blob(vault, &content, feed)
    };
    let stored = gather_and_store();
    platform::remove_own_file(&path).or_log("discard an upload's chunks");
    stored
}

/// For a blob that is there: other bytes are refused all the same.
fn confirm(vault: &Served, content: &Content, feed: impl Feed) -> Result<(), Failure> {
    let hashing = Hashing::from(content.algorithm);
    let mut hasher = hashing.start();
    feed(&mut |piece| {
        hasher.update(piece);
        Ok(())
    })?;
    if hashing.finish(hasher) != content.digest {
        return Err(WRONG_DIGEST.into());
    }
    // It may have been dropped meanwhile, and another upload may not have synced its name yet.
    vault.look(&content.key())?.ok_or(Failure::Status(503))?;
    Ok(vault.backend.sync_way_to(&content.key())?)
}

/// Free space that other uploads may not count on.
struct Room<'a> {
    vault: &'a Served,
    bytes: u64,
}

impl<'a> Room<'a> {
    fn promise(vault: &'a Served, bytes: u64) -> io::Result<Self> {
        let spare = platform::free_space(&vault.folder)?.saturating_sub(ROOM_FOR_NOTES);
        let add = |promised: u64| promised.checked_add(bytes).filter(|&all| all <= spare);
        match vault.promised.fetch_update(Relaxed, Relaxed, add) {
            Ok(_) => Ok(Self { vault, bytes }),
            Err(_) => Err(io::ErrorKind::StorageFull.into()),
        }
    }

    fn use_up(&mut self, bytes: u64) {
        let used = bytes.min(self.bytes);
        self.bytes -= used;
        self.vault.promised.fetch_sub(used, Relaxed);
    }
}

impl Drop for Room<'_> {
    fn drop(&mut self) {
        self.use_up(self.bytes);
    }
}

fn incoming_name() -> io::Result<String> {
    let unique = hex::encode(platform::random_bytes::<8>()?);
    Ok(format!("{INCOMING_START}{unique}.tmp"))
}

/// An upload is locked from before its first byte until it is done, or its server is dead.
fn mark_as_live(path: &Path) -> Option<File> {
    let file = platform::open_file(path).or_log("open an upload")?;
    platform::try_lock(&file, Role::Keeper).or_log("lock an upload")?;
    Some(file)
}

/// Drops the half-written uploads of servers that were killed.
pub(super) fn clear_abandoned(folder: &Path) -> io::Result<()> {
    let is_abandoned = |path: &Path| -> io::Result<bool> {
        let file = platform::open_file(path)?;
        Ok(file.metadata()?.len() > 0 && platform::try_lock(&file, Role::Extra)?)
    };
    for entry in folder.read_dir()? {
        let entry = entry?;
        let name = entry.file_name();
        if name.to_string_lossy().starts_with(INCOMING_START)
            && is_abandoned(&entry.path()).unwrap_or(false)
        {
            platform::remove_own_file(&entry.path()).or_log("discard an abandoned upload");
        }
    }
    Ok(())
}
