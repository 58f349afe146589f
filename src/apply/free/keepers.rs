//! Finding a living copy of a file in the Trash: one that is not waiting to be deleted itself.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::survey::{Fate, Trashed};
use crate::apply::restore::Locator;
use crate::judge::lasts_by_path;
use crate::model::{Control, Digest, Kind, Skip};
use crate::platform::{Home, look};
use crate::store::journal::{Record, Run};

/// Whether a folder is in a Trash, a vault or Twinfold's own data, where files do not last.
pub(crate) type IsFleeting<'a> = &'a dyn Fn(&Path) -> bool;

/// For the files of one run.
pub(super) struct Keepers<'a> {
    run: &'a Run,
    home: &'a Home,
    control: &'a Control,
    folders: Folders<'a>,
    sizes: HashMap<Digest, u64>,
    /// Only made once a keeper turns out to be missing.
    locator: Option<Locator>,
    /// The numbers of the steps whose recorded keepers will not do.
    stand_ins: HashSet<u32>,
}

struct Folders<'a> {
    is_fleeting: IsFleeting<'a>,
    known: HashMap<PathBuf, bool>,
}

impl Folders<'_> {
    fn lasts(&mut self, file: &Path) -> bool {
        let folder = file.parent().unwrap_or(file);
        if let Some(&lasts) = self.known.get(folder) {
            return lasts;
        }
        let lasts = !(self.is_fleeting)(folder);
        self.known.insert(folder.to_owned(), lasts);
        lasts
    }
}

impl<'a> Keepers<'a> {
    pub(crate) fn new(
        run: &'a Run,
        files: &[Trashed],
        is_fleeting: IsFleeting<'a>,
        home: &'a Home,
        control: &'a Control,
    ) -> Self {
        let mut sizes = HashMap::new();
        for Trashed { record, .. } in files {
            sizes.extend(record.digest.map(|digest| (digest, record.size)));
        }
        Self {
            run,
            home,
            control,
            folders: Folders {
                is_fleeting,
                known: HashMap::new(),
            },
            sizes,
            locator: None,
            stand_ins: HashSet::new(),
        }
    }

    /// Gives a copy another keeper if its own has plainly gone. Without one, it stays.
    pub(crate) fn provide_for(&mut self, file: &mut Trashed) {
        if file.fate == Fate::Copy
            && file.record.before.kind == Kind::File
            && let Err(skip) = self.check_recorded(&file.record)
            && !self.find_stand_in(&mut file.record)
        {
            file.fate = Fate::Stays(skip);
        }
    }

    fn check_recorded(&mut self, record: &Record) -> Result<(), Skip> {
        let keeper = record.keeper.as_deref().ok_or(Skip::KeeperGone)?;
        let now = look(keeper)?.ok_or(Skip::KeeperGone)?;
        if now.kind != Kind::File || now.size != record.size {
            return Err(Skip::KeeperChanged);
        }
        if self.folders.lasts(keeper) {
            Ok(())
        } else {
            Err(Skip::KeeperWouldNotLast)
        }
    }

    /// Makes any other known copy that lasts the record's keeper. Says whether there is one.
    pub(crate) fn find_stand_in(&mut self, record: &mut Record) -> bool {
        let Some(digest) = record.digest else {
            return false;
        };
        let algorithm = self.run.algorithm;
        let locator = self
            .locator
            .get_or_insert_with(|| Locator::new(self.home, algorithm, &self.sizes, None));
        // No plan chose it, so nothing has yet ruled out a cache or a program's own trash.
        let is_filed = |path: &Path| matches!(look(path), Ok(Some(now)) if lasts_by_path(path, &now, &self.home.folder));
        let will_do = |path: &Path| {
            record.keeper.as_deref() != Some(path) && self.folders.lasts(path) && is_filed(path)
        };
        let found = locator.open_where(
            will_do,
            digest,
            record.size,
            &algorithm.into(),
            self.control,
        );
        let Some(found) = found else {
            return false;
        };
        self.stand_ins.insert(record.number);
        record.keeper = Some(found.path);
        true
    }

    pub(crate) fn has_stand_in(&self, record: &Record) -> bool {
        self.stand_ins.contains(&record.number)
    }
}
