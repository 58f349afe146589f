//! Comparing a card or drive with the places where its files may be already.

use std::path::{Path, PathBuf};

use foldhash::HashSet;

use super::choosing::chooser_for;
use crate::error::{FindingError, Result};
use crate::model::{Cause, Control, FileId, Findings, Tree};
use crate::plan::{Chooser, Comparison, Inventory, Policy, lasting};
use crate::platform::{Home, folder_stat, levels_below};
use crate::scan::{self, ScanOptions};

/// Compares `source` with `target`, which need not exist, and with the roots of `options`.
pub fn compare_for_import(
    source: &Path,
    target: &Path,
    mut options: ScanOptions,
    policy: &Policy,
    home: &Home,
    control: &Control,
) -> Result<Comparison> {
    check_outside(target, source)?;
    if target.is_dir() {
        options.roots.push(target.to_owned());
    }
    // The source may be erased on the strength of this, so nothing that is remembered will do.
    options.use_index = false;
    options.finds_repeats = true;
    let mut findings = scan::take_stock(source, options, home, control)?;
    let stakes = Inventory::stakes(&findings, source);
    let chooser = chooser_for(&findings, stakes, policy, home, control)?;
    drop_unreliable_copies(&mut findings, &chooser, source, target);
    let trashes = trashes_in(source, &findings.tree, home);
    Ok(Comparison {
        source: source.to_owned(),
        findings,
        chooser,
        trashes,
    })
}

fn trashes_in(source: &Path, tree: &Tree, home: &Home) -> Vec<PathBuf> {
    let mut trashes: Vec<PathBuf> = Vec::new();
    let Some(top) = tree.find_dir(source) else {
        return trashes;
    };
    for dir in tree.dirs_below(top).skip(1) {
        let path = tree.dir_path(dir);
        let is_in_one = trashes.last().is_some_and(|trash| path.starts_with(trash));
        if !is_in_one && scan::is_trash(&path, home) {
            trashes.push(path);
        }
    }
    trashes
}

/// By whatever path the source is reached.
fn check_outside(target: &Path, source: &Path) -> Result<()> {
    if let Ok(own) = folder_stat(source)
        && levels_below(target, |it| it == own.identity).is_some()
    {
        return Err(FindingError::ImportingInside(target.to_owned()).into());
    }
    Ok(())
}

/// A copy does not count if it is on the source's own drive, may be the file itself, or is discarded.
/// What is in the target stays, as that is where it would be copied to.
fn drop_unreliable_copies(
    findings: &mut Findings,
    chooser: &Chooser,
    source: &Path,
    target: &Path,
) {
    let mut mirrors = HashSet::<PathBuf>::default();
    findings.problems.retain(|problem| match &problem.reason {
        Cause::MayBeMirrored(other) if !other.starts_with(target) => {
            mirrors.insert(other.clone());
            false
        }
        _ => true,
    });
    let device = |path: &Path| {
        let stat = path.ancestors().find_map(|above| folder_stat(above).ok());
        stat.map(|stat| stat.identity.device)
    };
    let own_drive = device(source).filter(|&own| Some(own) != device(target));
    let tree = chooser.tree();
    let counts = |file: FileId| {
        let path = tree.path(file);
        if path.starts_with(source) || path.starts_with(target) {
            return true;
        }
        let dir = tree.dir_of(file);
        let is_discarded = chooser.judge().holder(dir).is_some();
        Some(tree.dir(dir).identity.device) != own_drive
            && !mirrors.contains(&path)
            && (!is_discarded || lasting::lasts(chooser, file))
    };
    let groups = findings.groups.iter();
    findings.groups = groups
        .filter_map(|group| group.retaining(tree, counts))
        .collect();
}
