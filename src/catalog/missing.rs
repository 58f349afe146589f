//! What in a folder is neither in some other folders nor in some catalogues.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::subject::Subject;
use crate::error::Result;
use crate::model::{Control, Digest, FileId, Findings, Problem};
use crate::plan::{Inventory, Item};
use crate::platform::Home;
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
}

/// The roots of `options` are the other folders.
pub fn missing(
    folder: &Path,
    options: ScanOptions,
    catalogs: &[Catalog],
    home: &Home,
    control: &Control,
) -> Result<Missing> {
    let mut findings = scan::take_stock(folder, options.clone(), home, control)?;
    let chooser =
        crate::workflow::chooser(&findings, &crate::plan::Policy::unknown(), home, control)?;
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
        let there;
        (there, left) = split(catalog, folder, &left, &mut findings, &options, control)?;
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
    answer.verdict = match names.is_empty() {
        true => crate::report::sentences::folder_verdict(&inventory),
        false => verdict(&answer, folder, &names.join(" or ")),
    };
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

/// Those that the catalogue has, and the others.
fn split<'a>(
    catalog: &Catalog,
    folder: &Path,
    items: &[&'a Item],
    findings: &mut Findings,
    options: &ScanOptions,
    control: &Control,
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
        scan::digest_files(findings, could_match.collect(), options, control)?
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
    let mut subject = Subject::new(&findings.tree, folder, &catalog.about);
    let mut unmatched: HashSet<_> = items.iter().map(|item| content_of(item)).collect();
    for entry in &entries {
        let content = (
            entry.digest,
            entry.link.clone(),
            name(&entry.path, entry.stamp.size),
        );
        if unmatched.contains(&content) && !subject.holds(entry) {
            unmatched.remove(&content);
        }
    }
    Ok(items
        .iter()
        .partition(|item| !unmatched.contains(&content_of(item))))
}
