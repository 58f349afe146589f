//! Taking stock of one folder: all that is in it, and which of that has a copy outside.

use std::path::Path;

use rayon::prelude::*;

use super::mirrors::possible_mirrors;
use super::{Purpose, ScanOptions};
use crate::error::{FindingError, Result};
use crate::model::{Control, DirId, FileId, Findings, Problem, Tree};
use crate::platform::{self, Home};

/// Scans `folder` against the roots of `options`, skipping nothing, and makes sure that all of it can be read.
pub fn take_stock(
    folder: &Path,
    options: ScanOptions,
    home: &Home,
    control: &Control,
) -> Result<Findings> {
    if let Some(inner) = options.roots.iter().find(|root| root.starts_with(folder)) {
        return Err(FindingError::NotOutside {
            inner: inner.clone(),
            folder: folder.to_owned(),
        }
        .into());
    }
    let mut options = ScanOptions {
        purpose: Purpose::Inventory(folder.to_owned()),
        ..options.unfiltered()
    };
    options.roots.push(folder.to_owned());
    let mut findings = super::scan(&options, home, control)?.findings;
    if let Some(top) = findings.tree.find_dir(folder) {
        findings
            .problems
            .extend(unreadable_files(&findings.tree, top, control));
        findings.problems.extend(possible_mirrors(&findings, top));
    }
    findings.problems.sort();
    findings.problems.dedup_by(|a, b| a.path == b.path);
    control.check()?;
    Ok(findings)
}

/// The scan has not opened a file whose size is unique.
fn unreadable_files(tree: &Tree, top: DirId, control: &Control) -> Vec<Problem> {
    let problem = |file: FileId| {
        if control.is_stopped() {
            return None;
        }
        let path = tree.path(file);
        let error = platform::open_file(&path).err()?;
        Some(Problem::new(path, &error))
    };
    tree.file_range(top)
        .into_par_iter()
        .map(FileId)
        .filter_map(problem)
        .collect()
}
