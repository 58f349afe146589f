//! From a scan's findings to the `Chooser` that says which of their copies may go.

use std::path::PathBuf;
use std::sync::Arc;

use super::preferences::keep_rules;
use crate::error::{OrLog, Result};
use crate::judge::{Case, Judge, Stakes};
use crate::model::{Control, FileId, FileKind, Findings, Tree};
use crate::plan::{Chooser, Guards, Policy, Shield};
use crate::platform::Home;
use crate::scan;
use crate::store::journal::Journal;
use crate::store::settings::Preferences;

/// For findings whose groups are all there. It holds back what the policy protects.
pub fn chooser(
    findings: &Findings,
    policy: &Policy,
    home: &Home,
    control: &Control,
) -> Result<Chooser> {
    let stakes = Stakes::of_groups(&findings.groups);
    let chooser = chooser_for(findings, stakes, policy, home, control)?;
    Ok(knowing_groups(chooser, findings))
}

/// `stakes` are the files whose verdicts will be asked for.
pub(crate) fn chooser_for(
    findings: &Findings,
    stakes: Stakes,
    policy: &Policy,
    home: &Home,
    control: &Control,
) -> Result<Chooser> {
    let guards = guards(&findings.tree, policy, home, control)?;
    Ok(Chooser::new(judge(findings, stakes, policy, home)).with_guards(guards))
}

/// The same, with the saved keep rules. Its protection is never cut short by a stop.
pub(crate) fn preferred_chooser(
    findings: &Findings,
    stakes: Stakes,
    preferences: &Preferences,
    policy: &Policy,
    home: &Home,
) -> Result<Chooser> {
    let chooser = chooser_for(findings, stakes, policy, home, &Control::default())?;
    Ok(chooser.with_rules(keep_rules(preferences, home)))
}

/// Near copies are in no group, so every file of their kind may come to be ticked.
pub(crate) fn stakes_of_kind(tree: &Tree, kind: FileKind) -> Stakes {
    let is_of_kind = |&file: &FileId| FileKind::of(tree.name_bytes(file)) == kind;
    Stakes::of(tree.file_ids().filter(is_of_kind))
}

/// Lets the judge see which folders are copies of others.
pub(crate) fn knowing_groups(chooser: Chooser, findings: &Findings) -> Chooser {
    let judge = chooser.judge().clone().knowing(&findings.groups);
    chooser.with_judge(judge)
}

/// Carries chosen keepers over to the chooser of another walk, whose files have other ids.
pub(crate) fn keeping(chooser: Chooser, kept: &[PathBuf]) -> Chooser {
    let files = chooser.tree().find_files(kept.iter().map(PathBuf::as_path));
    chooser.with_kept(Arc::new(files.into_iter().flatten().collect()))
}

pub(crate) fn judge(findings: &Findings, stakes: Stakes, policy: &Policy, home: &Home) -> Judge {
    // A history that cannot be read stops the run itself.
    let moved_extras = Journal::if_any(home).and_then(|journal| {
        journal
            .moved_extras()
            .or_log("read where extras were moved")
    });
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

/// The files of a tree that the policy protects, by whatever name they are reached.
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
