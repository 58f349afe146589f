//! What in a folder is neither in some other folders nor in some catalogues.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::standing::{Standing, standings};
use super::subject::Subject;
use crate::error::Result;
use crate::judge::Stakes;
use crate::model::{Control, Digest, FileId, Findings, Problem};
use crate::plan::{Chooser, Dependence, Inventory, Item};
use crate::platform::Home;
use crate::report::sentences;
use crate::scan::{self, ScanOptions};
use crate::store::catalog::Catalog;

#[derive(Clone, Debug, Default)]
pub struct Missing {
    /// With their sizes. If a filter was asked, these are certainly not there.
    pub files: Vec<(PathBuf, u64)>,
    /// Those that only a filter speaks for.
    pub probably_there: Vec<PathBuf>,
    pub problems: Vec<Problem>,
    pub has_filter: bool,
    /// The answer, as a sentence.
    pub verdict: String,
    /// What else bears on removing the folder.
    pub remarks: Vec<String>,
    pub dependence: Option<Dependence>,
}

/// The roots of `options` are the other folders.
pub fn check(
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
    let mut left: Vec<&Item> = inventory
        .items
        .iter()
        .filter(|item| item.is_missing)
        .collect();
    let mut answer = Missing {
        has_filter: catalogs.iter().any(|catalog| catalog.about.is_filter),
        ..Missing::default()
    };
    let mut catalogs: Vec<_> = catalogs.iter().collect();
    catalogs.sort_by_key(|catalog| catalog.about.is_filter);
    for catalog in &catalogs {
        let options = ScanOptions {
            hashing: catalog.about.algorithm.into(),
            ..options.clone()
        };
        let question = Question {
            folder,
            chooser: &chooser,
            home,
            control,
        };
        let there;
        (there, left) = split(catalog, &question, &left, &mut findings, &options)?;
        answer.probably_there.extend(
            there
                .iter()
                .filter(|_| catalog.about.is_filter)
                .map(|item| item.step.path.clone()),
        );
    }
    answer.files = left
        .iter()
        .map(|item| (item.step.path.clone(), item.step.size))
        .collect();
    answer.problems = inventory
        .obstacles
        .iter()
        .chain(&findings.problems)
        .cloned()
        .collect();
    answer.problems.sort();
    answer.problems.dedup_by(|a, b| a.path == b.path);
    let names: Vec<&str> = catalogs
        .iter()
        .map(|catalog| &*catalog.about.name)
        .collect();
    if names.is_empty() {
        answer.verdict = sentences::folder_verdict(&inventory);
    } else {
        answer.verdict = verdict(&answer, folder, &names.join(" or "));
    }
    if let Some(dependence) = &inventory.dependence {
        if !names.is_empty() {
            let reason = &dependence.reason;
            answer
                .remarks
                .push(format!("It is not safe to remove: it {reason}."));
        }
        answer.dependence = Some(dependence.clone());
    }
    answer.remarks.extend(sentences::broken_links(&inventory));
    Ok(answer)
}

fn verdict(answer: &Missing, folder: &Path, there: &str) -> String {
    use crate::text::{agree, count, last_name};
    let (name, files) = (last_name(folder), |files: usize| {
        format!("{} {}", count(files, "file"), agree(files, "is", "are"))
    });
    let unchecked = if answer.problems.is_empty() {
        String::new()
    } else {
        format!(
            " {} could not be checked.",
            count(answer.problems.len(), "item")
        )
    };
    let main = match answer.files.len() {
        missing if answer.has_filter => format!(
            "{name} against {there}: {} certainly not there; {} probably there.",
            files(missing),
            files(answer.probably_there.len())
        ),
        0 if answer.problems.is_empty() => {
            format!("Everything in {name} was on {there} when that was recorded.")
        }
        missing => format!("Of {name}, {} not on {there}.", files(missing)),
    };
    main + &unchecked
}

struct Question<'a> {
    folder: &'a Path,
    chooser: &'a Chooser,
    home: &'a Home,
    control: &'a Control,
}

/// Those that the catalogue has, and the others.
fn split<'a>(
    catalog: &Catalog,
    question: &Question,
    items: &[&'a Item],
    findings: &mut Findings,
    options: &ScanOptions,
) -> Result<(Vec<&'a Item>, Vec<&'a Item>)> {
    let entries = catalog.entries()?;
    let filter = catalog
        .about
        .is_filter
        .then(|| catalog.filter())
        .transpose()?;
    let sizes: HashSet<u64> = entries.iter().map(|entry| entry.stamp.size).collect();
    let could_match = items
        .iter()
        .filter(|item| filter.is_some() || sizes.contains(&item.step.size))
        .filter_map(|item| item.step.file);
    let digests: HashMap<FileId, Digest> =
        scan::digest_files(findings, could_match.collect(), options, question.control)?
            .into_iter()
            .collect();

    // A symlink or an empty file has no content but its name.
    let name = |path: &Path, size: u64| path.file_name().filter(|_| size == 0).map(OsString::from);
    let content_of = |item: &Item| {
        let step = &item.step;
        match step.file {
            Some(file) => (
                digests.get(&file).copied(),
                None,
                name(&step.path, step.size),
            ),
            None => (
                None,
                step.path.read_link().ok(),
                name(&step.path, step.size),
            ),
        }
    };
    if let Some(filter) = filter {
        let may_have = |item: &&Item| {
            content_of(item)
                .0
                .is_some_and(|digest| filter.may_have(&digest))
        };
        return Ok(items.iter().copied().partition(may_have));
    }
    let mut subject = Subject::new(&findings.tree, question.folder, &catalog.about);
    let mut unmatched: HashSet<_> = items.iter().map(|item| content_of(item)).collect();
    let mut for_their_like = HashSet::new();
    let standings = standings(&catalog.about.root, &entries, question.home);
    for (entry, standing) in entries.iter().zip(standings) {
        let content = (
            entry.digest,
            entry.link.clone(),
            name(&entry.path, entry.stamp.size),
        );
        if standing == Standing::Discarded || !unmatched.contains(&content) || subject.holds(entry)
        {
            continue;
        }
        if standing == Standing::Lasting {
            unmatched.remove(&content);
        } else {
            for_their_like.insert((content, entry.path.file_name()));
        }
    }
    let judge = question.chooser.judge();
    let is_there = |item: &&Item| {
        let content = content_of(item);
        let is_filed = item.step.file.is_some_and(|file| judge.lasts(file, None));
        !unmatched.contains(&content)
            || (!is_filed && for_their_like.contains(&(content, item.step.path.file_name())))
    };
    Ok(items.iter().copied().partition(is_there))
}
