//! The jobs of the Drives screen, as they run on their own thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::catalog::lookup::Lookup;
use crate::catalog::missing::Missing;
use crate::catalog::{self, checksums};
use crate::content::checksums::Checksum;
use crate::error::{At, Error, Result};
use crate::messages::{self, Size, t};
use crate::model::{Control, Problem, VaultAddress};
use crate::plan::Policy;
use crate::platform::{self, Home};
use crate::report::{self, places, sentences};
use crate::review::common::{Banner, Say};
use crate::scan::ScanOptions;
use crate::store::catalog::Catalog;
use crate::store::settings::Settings;
use crate::vault::{Pruning, Whose};
use crate::{input, text, workflow};

/// Leaves room for a number within the longest name that a catalogue may have.
const LONGEST_NAME: usize = 70;

/// Paths are as they were typed, dropped or picked. Strings name a catalogue, but for the age.
#[derive(Clone, Debug)]
pub enum DriveJob {
    Record(PathBuf),
    Refresh(String),
    Remove(String),
    Export {
        name: String,
        as_filter: bool,
    },
    Import(PathBuf),
    Find(PathBuf),
    /// Against the named catalogue, or all of them.
    Missing(PathBuf, Option<String>),
    WriteChecksums(PathBuf, Checksum),
    VerifyVault,
    /// List what in the vault is older than this.
    PlanPruning(String),
    /// Drop what was listed.
    Prune,
}

#[derive(Debug)]
pub enum Answer {
    Found(Lookup),
    Missing(Missing),
    Pruning(Pruning),
}

pub(super) enum Ending {
    Said(Banner),
    Answered(Arc<Answer>),
}

fn said(say: impl Say, problems: Vec<Problem>) -> Result<Ending> {
    let wording = move || (say(), problems.clone());
    Ok(Ending::Said(Banner::of_outcome(wording)))
}

fn answered(answer: Answer) -> Result<Ending> {
    Ok(Ending::Answered(Arc::new(answer)))
}

pub(super) struct Worker<'a> {
    pub home: &'a Home,
    pub control: &'a Control,
    pub settings: &'a Settings,
    pub policy: &'a Policy,
    /// What was on the screen when the job was asked for.
    pub last_answer: Option<&'a Answer>,
}

impl Worker<'_> {
    pub(crate) fn run(&self, job: DriveJob) -> Result<Ending> {
        match job {
            DriveJob::Record(typed) => self.record_new(&typed),
            DriveJob::Refresh(name) => self.record(&name, catalog::root_of(self.home, &name)?),
            DriveJob::Remove(name) => self.remove(&name),
            DriveJob::Export { name, as_filter } => self.export(&name, as_filter),
            DriveJob::Import(typed) => self.import(&typed),
            DriveJob::Find(typed) => self.find(&typed),
            DriveJob::Missing(typed, name) => self.missing(&typed, name.as_deref()),
            DriveJob::WriteChecksums(typed, kind) => self.write_checksums(&typed, kind),
            DriveJob::VerifyVault => self.verify_vault(),
            DriveJob::PlanPruning(age) => self.plan_pruning(&age),
            DriveJob::Prune => self.prune(),
        }
    }

    fn record_new(&self, typed: &Path) -> Result<Ending> {
        let root = input::existing_folder(typed, &self.home.folder)?;
        let name = self.free_name(&text::last_name(&root))?;
        self.record(&name, root)
    }

    fn record(&self, name: &str, root: PathBuf) -> Result<Ending> {
        let recording = catalog::record(name, self.options(vec![root])?, self.home, self.control)?;
        let name = name.to_owned();
        let text = move || {
            t!(
                "review-catalog-recorded",
                name = &name,
                facts = places::catalog_facts(&recording.about),
                size = Size(recording.bytes_read),
            )
        };
        said(text, recording.problems)
    }

    fn remove(&self, name: &str) -> Result<Ending> {
        Catalog::remove(self.home, name)?;
        let name = name.to_owned();
        said(
            move || t!("review-catalog-forgotten", name = &name),
            Vec::new(),
        )
    }

    fn export(&self, name: &str, as_filter: bool) -> Result<Ending> {
        let ending = if as_filter {
            "twinfold-filter"
        } else {
            "twinfold-catalog"
        };
        let file = self.free_file(name, ending);
        Catalog::open(self.home, name)?.export(&file, as_filter)?;
        let file = self.shown(&file);
        said(
            move || t!("review-catalog-exported", file = &file),
            Vec::new(),
        )
    }

    fn import(&self, typed: &Path) -> Result<Ending> {
        let file = input::existing(typed, &self.home.folder)?;
        let name = self.free_name(&text::name(file.file_stem().unwrap_or_default()))?;
        let about = Catalog::import(self.home, &file, Some(&name))?;
        let text = move || {
            let facts = places::catalog_facts(&about);
            t!("review-catalog-imported", name = &about.name, facts = facts)
        };
        said(text, Vec::new())
    }

    fn find(&self, typed: &Path) -> Result<Ending> {
        answered(Answer::Found(workflow::find(
            typed,
            None,
            self.home,
            self.control,
        )?))
    }

    fn missing(&self, typed: &Path, catalog: Option<&str>) -> Result<Ending> {
        let catalogs = match catalog {
            Some(name) => vec![Catalog::open(self.home, name)?],
            None => Catalog::all(self.home).into_iter().collect::<Result<_>>()?,
        };
        let folder = input::existing_folder(typed, &self.home.folder)?;
        let options = self.options(Vec::new())?;
        let missing = workflow::missing(
            &folder,
            options,
            &catalogs,
            self.policy,
            self.home,
            self.control,
        )?;
        answered(Answer::Missing(missing))
    }

    fn write_checksums(&self, typed: &Path, kind: Checksum) -> Result<Ending> {
        let root = input::existing(typed, &self.home.folder)?;
        let file = self.free_file(&text::last_name(&root), kind.name());
        let options = self.options(vec![root])?.unfiltered();
        let listing = checksums::list(options, &[kind], self.home, self.control)?;
        platform::write_own_file(&file, |out| report::checksums::sums(out, &listing, false))
            .at(&file)?;
        let files = listing.files.len();
        let file = self.shown(&file);
        let text = move || t!("review-checksums-written", files = files, file = &file);
        said(text, listing.problems)
    }

    fn verify_vault(&self) -> Result<Ending> {
        let (checked, problems) = workflow::verify_vault(self.vault()?, self.home, self.control)?;
        let damaged = problems.len();
        said(move || sentences::vault_check(checked, damaged), problems)
    }

    fn plan_pruning(&self, age: &str) -> Result<Ending> {
        let older_than = input::time_ago(age, &messages::notation())?;
        let pruning = workflow::plan_pruning(
            self.vault()?,
            older_than,
            Whose::Own,
            self.home,
            self.control,
        )?;
        answered(Answer::Pruning(pruning))
    }

    fn prune(&self) -> Result<Ending> {
        let Some(Answer::Pruning(pruning)) = self.last_answer else {
            return Err(Error::Stopped);
        };
        let dropped = workflow::prune(self.vault()?, pruning, self.home, self.control)?;
        if pruning.blobs.is_empty() {
            let count = pruning.needed_by_others.len();
            return said(move || t!("vault-released", count = count), Vec::new());
        }
        said(move || sentences::dropped(dropped), Vec::new())
    }

    fn options(&self, roots: Vec<PathBuf>) -> Result<ScanOptions> {
        workflow::scan_options(&self.settings.preferences, roots)
    }

    /// Another window may have stopped using it.
    fn vault(&self) -> Result<&VaultAddress> {
        self.settings.vault.as_ref().ok_or(Error::Stopped)
    }

    fn shown(&self, path: &Path) -> String {
        text::home_path(path, &self.home.folder)
    }

    /// A name that no catalogue has yet.
    fn free_name(&self, wanted: &str) -> Result<String> {
        let wanted = &wanted[..wanted.floor_char_boundary(LONGEST_NAME)];
        let mut name = wanted.to_owned();
        let mut number = 1;
        while Catalog::exists(self.home, &name)? {
            number += 1;
            name = format!("{wanted} {number}");
        }
        Ok(name)
    }

    /// A file in the home folder that does not exist yet.
    fn free_file(&self, stem: &str, ending: &str) -> PathBuf {
        let stem = stem.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "_");
        let mut file = self.home.folder.join(format!("{stem}.{ending}"));
        let mut number = 1;
        while file.symlink_metadata().is_ok() {
            number += 1;
            file.set_file_name(format!("{stem} {number}.{ending}"));
        }
        file
    }
}
