//! The folder that is served. Nothing in it is held open, so its drive can go and come back.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;

use crate::error::{At, OrLog, Result, ServeFault};
use crate::model::{Control, Kind, Skip, Stat, Time};
use crate::platform::{self, Home};
use crate::store::deposits::{self, Deposits};
use crate::store::{served_drives, vault_notes};
use crate::vault::backend::{Backend, Content, Key, Section};
use crate::vault::folder::FolderBackend;
use crate::vault::layout;
use crate::vault::opening::{IfMissing, open_record};
use crate::vault::protocol::{self, Entry, FOLDER_NOTE, Page};

/// A page ends with the shelf that takes it past the first, or else at the second.
const ENOUGH_FOR_A_PAGE: usize = 2000;
const MOST_ON_A_PAGE: usize = 8000;

/// It fails with the status to answer.
pub(super) type Outcome<T> = Result<T, u16>;

pub(super) struct Served {
    pub folder: PathBuf,
    pub is_new: bool,
    pub backend: FolderBackend,
    pub control: Control,
    /// How much the uploads that are under way have yet to write.
    pub promised: AtomicU64,
}

impl Served {
    pub(super) fn open(chosen: &Path, home: &Home) -> Result<Self> {
        let is_new = layout::existing_folder(chosen).is_none();
        if is_new {
            prepare_new(chosen, home)?;
        }
        let (folder, _) = open_record(chosen, IfMissing::Start)?;
        if let Some(mount) = platform::mount_of(&folder).or_log("find the vault's drive") {
            served_drives::add(home, &mount.point).or_log("remember the vault's drive");
        }
        // By this, a run on the folder itself knows that other computers may have notes there.
        Home::make_room_for(&folder.join(Section::Deposits.name()).join(FOLDER_NOTE))?;
        Ok(Self {
            backend: FolderBackend::new(folder.clone()),
            folder,
            is_new,
            control: Control::default(),
            promised: AtomicU64::new(0),
        })
    }

    /// A bare mount point must not pass for an empty vault. So this comes before any writing, and after
    /// finding that something is not there.
    pub(super) fn check_presence(&self) -> Outcome<()> {
        if self.folder.join(deposits::FILE_NAME).is_file() {
            return Ok(());
        }
        log::warn!("the vault that is served is out of reach");
        Err(503)
    }

    pub(super) fn status_of(&self, failure: impl Into<Skip>) -> u16 {
        let failure = failure.into();
        if let Err(away) = self.check_presence() {
            return away;
        }
        log::warn!("could not answer a request: {failure:?}");
        let kind = match failure {
            Skip::Stopped => return 503,
            Skip::System(number) => io::Error::from_raw_os_error(number).kind(),
            _ => ErrorKind::Other,
        };
        match kind {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => protocol::FULL,
            ErrorKind::FileTooLarge => 413,
            _ if platform::free_space(&self.folder).is_ok_and(|free| free == 0) => protocol::FULL,
            _ => 500,
        }
    }

    pub(super) fn failing<T>(&self, result: Result<T, impl Into<Skip>>) -> Outcome<T> {
        result.map_err(|failure| self.status_of(failure))
    }

    /// `None` if the vault is there, and does not have it.
    pub(super) fn look(&self, key: &Key) -> Outcome<Option<(File, Stat)>> {
        let opened = platform::open_file(&self.backend.path_of(key));
        match opened.map_err(platform::missing_or(Skip::Gone)) {
            Err(Skip::Gone) => {}
            opened => {
                let file = self.failing(opened)?;
                let stat = self.failing(platform::file_stat(&file))?;
                if stat.kind == Kind::File {
                    return Ok(Some((file, stat)));
                }
            }
        }
        self.check_presence().map(|()| None)
    }

    pub(super) fn is_sound(&self, content: &Content) -> Outcome<bool> {
        self.failing(self.backend.is_sound(content, None, &self.control))
    }

    /// The claims of those who use the folder directly, if there are any.
    pub(super) fn folder_note(&self) -> Outcome<Option<Vec<u8>>> {
        self.check_presence()?;
        let rows = self.failing(Deposits::open(&self.folder).and_then(|record| record.all()))?;
        Ok((!rows.is_empty()).then(|| vault_notes::encode_deposits(&rows)))
    }

    pub(super) fn page(&self, section: Section, after: &str) -> Outcome<Page> {
        self.check_presence()?;
        let mut page = self.failing(self.stored_page(section, after))?;
        if section == Section::Deposits {
            page.entries.retain(|entry| entry.name != FOLDER_NOTE);
            if FOLDER_NOTE > after
                && let Some(note) = self.folder_note()?
            {
                page.entries.push(Entry {
                    name: FOLDER_NOTE.into(),
                    size: note.len() as u64,
                    stored: Time::now().seconds,
                });
                page.entries.sort_by(|a, b| a.name.cmp(&b.name));
            }
        }
        page.more |= page.entries.len() > MOST_ON_A_PAGE;
        page.entries.truncate(MOST_ON_A_PAGE);
        self.check_presence().map(|()| page)
    }

    /// Of whole shelves, from the one that would have `after`.
    fn stored_page(&self, section: Section, after: &str) -> io::Result<Page> {
        let first_shelf = Key::new(section, after).and_then(|key| self.shelf_of(&key));
        let mut entries = Vec::new();
        for shelf in self.backend.shelves(section)? {
            if first_shelf.as_ref().is_some_and(|first| shelf < *first) {
                continue;
            }
            if entries.len() >= ENOUGH_FOR_A_PAGE {
                let more = true;
                return Ok(Page { entries, more });
            }
            for listed in self.backend.list_shelf(section, &shelf)? {
                if listed.key.name() > after {
                    entries.push(Entry {
                        name: listed.key.name().into(),
                        size: listed.size,
                        stored: listed.stored,
                    });
                }
            }
        }
        let more = false;
        Ok(Page { entries, more })
    }

    fn shelf_of(&self, key: &Key) -> Option<PathBuf> {
        self.backend.path_of(key).parent().map(Path::to_owned)
    }
}

/// A server may start before its drive is mounted. What it stored then would be hidden once the drive is.
fn prepare_new(chosen: &Path, home: &Home) -> Result<()> {
    let mut mounts = chosen.ancestors().map(platform::mount_of);
    if let Some(now) = mounts.find_map(io::Result::ok) {
        for point in served_drives::load(home)? {
            if chosen.starts_with(&point) && !now.point.starts_with(&point) {
                let record = served_drives::file(home);
                return Err(ServeFault::DriveAway { point, record }.into());
            }
        }
    }
    // Only its last part is made. If more is missing, a drive may be.
    if !chosen.exists() {
        let place = platform::Place::at(chosen).at(chosen)?;
        place.make_private_folder().at(chosen)?;
    }
    Ok(())
}
