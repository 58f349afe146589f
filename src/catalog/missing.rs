//! What in a folder is neither in some other folders nor in some catalogues.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::standing::{Standing, standings};
use super::subject::Subject;
use crate::error::Result;
use crate::judge::Stakes;
use crate::model::{Control, Digest, FileId, Findings, Problem};
use crate::plan::{Chooser, Inventory, Item};
use crate::platform::Home;
use crate::scan::{self, ScanOptions};
use crate::store::catalog::{About, Catalog, Recorded};

#[derive(Clone, Debug)]
pub struct Missing {
    /// With their sizes. If a filter was asked, these are certainly not there.
    pub files: Vec<(PathBuf, u64)>,
    /// Those that only a filter speaks for.
    pub probably_there: Vec<PathBuf>,
    pub problems: Vec<Problem>,
    pub has_filter: bool,
    /// The names of the catalogues that were asked, with the filters last.
    pub catalogs: Vec<String>,
    /// The folder against the other folders alone.
    pub inventory: Arc<Inventory>,
}

/// The roots of `options` are the other folders.
pub(crate) fn check(
    folder: &Path,
    options: ScanOptions,
    catalogs: &[Catalog],
    home: &Home,
    control: &Control,
    make_chooser: impl FnOnce(&Findings, Stakes) -> Result<Chooser>,
) -> Result<Missing> {
    let mut findings = scan::take_stock(folder, options.clone(), home, control)?;
    let chooser = make_chooser(&findings, Inventory::stakes(&findings, folder))?;
    let inventory = Inventory::new(&findings, &chooser, folder, &home.folder)?;
    let question = Question {
        folder,
        chooser: &chooser,
        options: &options,
        home,
        control,
    };
    let mut catalogs: Vec<&Catalog> = catalogs.iter().collect();
    catalogs.sort_by_key(|catalog| catalog.about.is_filter);

    let mut left: Vec<&Item> = inventory
        .items
        .iter()
        .filter(|item| item.is_missing)
        .collect();
    let mut probably_there = Vec::new();
    for catalog in &catalogs {
        let answer = question.ask(catalog, &left, &mut findings)?;
        if catalog.about.is_filter {
            probably_there.extend(answer.there.iter().map(|item| item.step.path.clone()));
        }
        left = answer.absent;
    }
    let mut problems = inventory.obstacles.clone();
    problems.append(&mut findings.problems);
    problems.sort();
    problems.dedup_by(|a, b| a.path == b.path);
    Ok(Missing {
        files: left
            .iter()
            .map(|item| (item.step.path.clone(), item.step.size))
            .collect(),
        probably_there,
        problems,
        has_filter: catalogs.iter().any(|catalog| catalog.about.is_filter),
        catalogs: catalogs.iter().map(|it| it.about.name.clone()).collect(),
        inventory: Arc::new(inventory),
    })
}

/// What an item and a catalogue's entry must share.
#[derive(PartialEq, Eq, Hash)]
struct Content {
    digest: Option<Digest>,
    link_text: Option<PathBuf>,
    /// Only of a symlink or an empty file, which has little else.
    name: Option<OsString>,
}

impl Content {
    fn of_item(item: &Item, digests: &HashMap<FileId, Digest>) -> Self {
        let step = &item.step;
        match step.file {
            Some(file) => Self::new(digests.get(&file).copied(), None, &step.path, step.size),
            None => Self::new(None, step.path.read_link().ok(), &step.path, step.size),
        }
    }

    fn of_entry(entry: &Recorded) -> Self {
        Self::new(
            entry.digest,
            entry.link.clone(),
            &entry.path,
            entry.stamp.size,
        )
    }

    fn new(digest: Option<Digest>, link_text: Option<PathBuf>, path: &Path, size: u64) -> Self {
        let name = path.file_name().filter(|_| size == 0).map(OsString::from);
        Self {
            digest,
            link_text,
            name,
        }
    }
}

/// What one catalogue says of some items.
struct Answer<'a> {
    there: Vec<&'a Item>,
    absent: Vec<&'a Item>,
}

impl<'a> Answer<'a> {
    fn by(items: &[&'a Item], is_there: impl Fn(&Item) -> bool) -> Self {
        let (there, absent) = items.iter().partition(|item| is_there(item));
        Self { there, absent }
    }
}

/// What is the same for each catalogue that is asked.
struct Question<'a> {
    folder: &'a Path,
    chooser: &'a Chooser,
    options: &'a ScanOptions,
    home: &'a Home,
    control: &'a Control,
}

impl Question<'_> {
    /// Files that cannot be read become problems of `findings`.
    fn ask<'a>(
        &self,
        catalog: &Catalog,
        items: &[&'a Item],
        findings: &mut Findings,
    ) -> Result<Answer<'a>> {
        let about = &catalog.about;
        let entries = catalog.entries()?;
        let filter = about.is_filter.then(|| catalog.filter()).transpose()?;
        let sizes: HashSet<u64> = entries.iter().map(|entry| entry.stamp.size).collect();
        let could_match = items
            .iter()
            .filter(|item| about.is_filter || sizes.contains(&item.step.size))
            .filter_map(|item| item.step.file);
        let options = ScanOptions {
            hashing: about.algorithm.into(),
            ..self.options.clone()
        };
        let digests = scan::digest_files(findings, could_match.collect(), &options, self.control)?;
        let digests = HashMap::from_iter(digests);
        let Some(filter) = filter else {
            return Ok(self.match_entries(about, &entries, items, &digests));
        };
        Ok(Answer::by(items, |item| {
            let digest = item.step.file.and_then(|file| digests.get(&file));
            digest.is_some_and(|digest| filter.may_have(digest))
        }))
    }

    fn match_entries<'a>(
        &self,
        about: &About,
        entries: &[Recorded],
        items: &[&'a Item],
        digests: &HashMap<FileId, Digest>,
    ) -> Answer<'a> {
        let mut subject = Subject::new(self.chooser.tree(), self.folder, about);
        let mut unmatched: HashSet<Content> = items
            .iter()
            .map(|item| Content::of_item(item, digests))
            .collect();
        let mut for_their_like = HashSet::new();
        let standings = standings(&about.root, entries, self.home);
        for (entry, standing) in entries.iter().zip(standings) {
            let content = Content::of_entry(entry);
            if standing == Standing::Discarded
                || !unmatched.contains(&content)
                || subject.holds(entry)
            {
                continue;
            }
            if standing == Standing::Lasting {
                unmatched.remove(&content);
            } else {
                for_their_like.insert((content, entry.path.file_name()));
            }
        }
        let judge = self.chooser.judge();
        Answer::by(items, |item| {
            let content = Content::of_item(item, digests);
            let is_filed = item.step.file.is_some_and(|file| judge.lasts(file, None));
            !unmatched.contains(&content)
                || (!is_filed && for_their_like.contains(&(content, item.step.path.file_name())))
        })
    }
}
