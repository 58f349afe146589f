//! What both faces do on the way from a request to a change.

use std::path::Path;

use crate::apply::{self, CheckedPlan, Pruning, Report, Selection, Vault};
use crate::catalog::missing::{self, Missing};
use crate::error::{Result, Use};
use crate::judge::{Case, Judge, Stakes};
use crate::model::{Control, Findings, Operation, Tally, Tree};
use crate::plan::{Chooser, Guards, Plan, Policy, Shield};
use crate::platform::Home;
use crate::scan::{self, ScanOptions};
use crate::store::catalog::Catalog;
use crate::store::journal::Journal;

/// For findings whose groups are all there. It holds back what the policy protects.
pub fn chooser(
    findings: &Findings,
    policy: &Policy,
    home: &Home,
    control: &Control,
) -> Result<Chooser> {
    let stakes = Stakes::of_groups(&findings.groups);
    let chooser = chooser_for(findings, stakes, policy, home, control)?;
    let judge = chooser.judge().clone().knowing(&findings.groups);
    Ok(chooser.with_judge(judge))
}

/// `stakes` are the files whose verdicts will be asked for.
pub fn chooser_for(
    findings: &Findings,
    stakes: Stakes,
    policy: &Policy,
    home: &Home,
    control: &Control,
) -> Result<Chooser> {
    let guards = guards(&findings.tree, policy, home, control)?;
    Ok(Chooser::new(judge(findings, stakes, policy, home)).with_guards(guards))
}

/// What in a folder is neither in the roots of `options` nor in the catalogues.
pub fn missing(
    folder: &Path,
    options: ScanOptions,
    catalogs: &[Catalog],
    policy: &Policy,
    home: &Home,
    control: &Control,
) -> Result<Missing> {
    let chooser =
        |findings: &Findings, stakes| chooser_for(findings, stakes, policy, home, control);
    missing::check(folder, options, catalogs, home, control, chooser)
}

pub(crate) fn judge(findings: &Findings, stakes: Stakes, policy: &Policy, home: &Home) -> Judge {
    // A history that cannot be read stops the run itself.
    let moved_extras = Journal::if_any(home).and_then(|journal| journal.moved_extras().ok());
    let case = Case {
        roots: &findings.roots,
        home: &home.folder,
        stakes,
        moved_extras: &moved_extras.unwrap_or_default(),
        overrules: policy.overrules(),
        takes_every_copy: policy.takes_every_copy(),
    };
    Judge::new(findings.tree.clone(), &case)
}

pub(crate) fn guards(
    tree: &Tree,
    policy: &Policy,
    home: &Home,
    control: &Control,
) -> Result<Guards> {
    let mut shield = Shield::new(policy, control);
    let identities = scan::protected_identities(tree, &shield.entrances(), home, control)?;
    Ok(Guards::new(tree, &identities).also_protecting(&shield.viewing_folders(tree)?))
}

/// Refuses a plan that the policy forbids or that could not be finished.
pub fn check(plan: Plan, policy: &Policy, home: &Home, control: &Control) -> Result<CheckedPlan> {
    CheckedPlan::new(plan, policy, home, control)
}

/// Puts a run back, as far as the policy allows it.
pub(crate) fn undo(selection: &Selection, home: &Home, control: &Control) -> Result<Report> {
    check_undo(selection, home, control)?;
    apply::undo(selection, home, control)
}

/// A file may return to a protected folder, but none there is taken away or replaced.
pub(crate) fn check_undo(selection: &Selection, home: &Home, control: &Control) -> Result<()> {
    let policy = Policy::load(home, &[])?;
    if policy.folders().is_empty() {
        return Ok(());
    }
    let resolved = Journal::open(home).and_then(|journal| selection.resolve(&journal));
    // The undo itself meets the same failure, and explains it.
    let Ok((_, _, records)) = resolved else {
        return Ok(());
    };
    let mut shield = Shield::new(&policy, control);
    for record in records {
        if record.operation.removes_name() {
            shield.check_drive(&record.path)?;
        } else {
            shield.check_file(&record.path)?;
        }
        if let (Operation::Move | Operation::Save, Some(moved)) =
            (record.operation, &record.destination)
        {
            shield.check_file(moved)?;
        }
    }
    Ok(())
}

/// Refuses to drop anything from a vault while the settings are in doubt, or if they protect it.
pub(crate) fn check_pruning(vault: &Path, home: &Home, control: &Control) -> Result<()> {
    let policy = Policy::load(home, &[])?;
    Shield::new(&policy, control).check_folder(vault, Use::Change)
}

pub(crate) fn prune(
    vault: &Path,
    pruning: &Pruning,
    home: &Home,
    control: &Control,
) -> Result<Tally> {
    check_pruning(vault, home, control)?;
    Vault::open(vault)?.prune(pruning, home, control)
}

/// Recovery changes files too, so it waits while the settings are in doubt.
pub(crate) fn recover(home: &Home) -> Result<Vec<String>> {
    if Policy::check_settings(home).is_err() {
        return Ok(Vec::new());
    }
    apply::recover(home)
}
