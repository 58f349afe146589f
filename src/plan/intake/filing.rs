//! Where below the target the files of a source go.

use std::path::{Path, PathBuf};

use foldhash::HashMap;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::content::notes::Shot;
use crate::content::video::iso;
use crate::model::{DirId, FileId, FileKind, Tree, companions};
use crate::plan::mirrored;
use crate::platform::Opened;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filing {
    /// In the folders that they have on the source.
    #[default]
    AsTheyAre,
    /// Photos and videos in `2024/2024-05-17`, with their companions.
    ByDate,
}

/// The first to have a name in a day's folder.
#[derive(Clone, Copy)]
struct Holder {
    from: DirId,
    has_companions: bool,
}

pub(super) struct Filer<'a> {
    tree: &'a Tree,
    source: &'a Path,
    target: &'a Path,
    holders: HashMap<(PathBuf, Vec<u8>), Holder>,
}

impl<'a> Filer<'a> {
    pub(crate) fn new(tree: &'a Tree, source: &'a Path, target: &'a Path) -> Self {
        Self {
            tree,
            source,
            target,
            holders: HashMap::default(),
        }
    }

    /// `files` is one file, or one with its companions.
    pub(crate) fn destinations(&mut self, files: &[FileId], filing: Filing) -> Vec<PathBuf> {
        let tree = self.tree;
        if filing == Filing::ByDate
            && let Some(day) = self.day_of(files)
        {
            let folder = self.folder_of(day, files);
            return files.iter().map(|&it| folder.join(tree.name(it))).collect();
        }
        let in_place = |&file| mirrored(&tree.path(file), Some(self.source), self.target);
        files.iter().map(in_place).collect()
    }

    /// A photo's own date comes first, then a video's, and last the date of the file.
    fn day_of(&self, files: &[FileId]) -> Option<Date> {
        let kind = |file| FileKind::of(self.tree.name_bytes(file));
        let mut media = files.to_vec();
        media.retain(|&file| matches!(kind(file), FileKind::Photo | FileKind::Video));
        media.sort_by_key(|&file| kind(file));
        for &file in &media {
            let Some(opened) = Opened::regular(&self.tree.path(file)) else {
                continue;
            };
            let day = match kind(file) {
                FileKind::Photo => Shot::of(&opened.file).taken.map(|taken| taken.date()),
                _ => iso::recorded(&opened.file).and_then(local_day),
            };
            if day.is_some() {
                return day;
            }
        }
        local_day(self.tree.file(*media.first()?).modified().seconds)
    }

    /// Cameras use their names again. Two such photos of one day part, if either has companions that
    /// could be taken for the other's.
    fn folder_of(&mut self, day: Date, files: &[FileId]) -> PathBuf {
        let own = Holder {
            from: self.tree.dir_of(files[0]),
            has_companions: files.len() > 1,
        };
        let name = companions::set_name(self.tree.name_bytes(files[0]));
        let year = self.target.join(day.year().to_string());
        let mut folder = year.join(day.to_string());
        for number in 2.. {
            let key = (folder.clone(), name.clone());
            let holder = *self.holders.entry(key).or_insert(own);
            if holder.from == own.from || !(holder.has_companions || own.has_companions) {
                break;
            }
            folder = year.join(format!("{day} ({number})"));
        }
        folder
    }
}

fn local_day(unix_seconds: i64) -> Option<Date> {
    let moment = Timestamp::from_second(unix_seconds).ok()?;
    Some(TimeZone::system().to_datetime(moment).date())
}
