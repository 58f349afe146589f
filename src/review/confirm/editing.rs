//! What the user changes in the tree of a plan. It is passed on to the table and the near copies at once,
//! and so holds even if the confirmation is cancelled.

use std::path::PathBuf;
use std::sync::Arc;

use foldhash::HashMap;

use super::rows::Target;
use super::{Confirm, NearKind, Subject};
use crate::messages::t;
use crate::model::{FileId, FileSet};
use crate::plan::{Chooser, Refusal, Reviser, Revision};
use crate::report::verdicts;
use crate::review::archives::ArchiveCommand;
use crate::review::near::NearCommand;
use crate::review::part::Context;
use crate::review::results::{Results, ResultsCommand};
use crate::text;

#[derive(Clone, Debug)]
pub enum TreeCommand {
    Search(String),
    /// Fold or unfold a folder.
    Turn(PathBuf),
    FoldAll(bool),
    Edit(Target, Edit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Untick,
    Tick,
    /// It stays, and its keeper goes.
    Swap,
}

#[derive(Clone, Default)]
pub struct Edits {
    /// They were in the plan, and stay now.
    pub spared: Arc<FileSet>,
    /// Those of them that have taken their keepers' places.
    successors: Arc<FileSet>,
    /// Why the last edit was not made.
    pub refusal: Option<String>,
}

impl Edits {
    fn note(&mut self, revision: &Revision, edit: Edit) {
        let spared = Arc::make_mut(&mut self.spared);
        spared.set(&revision.staying, true);
        spared.set(&revision.going, false);
        let successors = Arc::make_mut(&mut self.successors);
        successors.set(&revision.staying, edit == Edit::Swap);
        successors.set(&revision.going, false);
    }

    /// A file that is merely spared does not become the keeper of the others in this plan.
    pub(super) fn seen_in(&self, results: &Results, marks: &FileSet) -> Results {
        let stays_chosen = |&file: &FileId| !self.spared.contains(file) && !marks.contains(file);
        let chosen = results.choices.kept.iter().filter(stays_chosen);
        let kept = chosen.chain(self.successors.iter()).collect();
        let mut results = results.clone();
        results.chooser = Arc::new(Chooser::clone(&results.chooser).with_kept(Arc::new(kept)));
        results
    }
}

impl Confirm {
    /// A plan that empties a folder or fills one is all or nothing.
    pub(crate) fn can_untick(&self) -> bool {
        matches!(
            self.subject,
            Subject::Marks(_) | Subject::Clones(_) | Subject::Near { .. }
        )
    }

    pub(crate) fn can_swap(&self) -> bool {
        matches!(
            self.subject,
            Subject::Marks(_)
                | Subject::Near {
                    kind: NearKind::Versions(_),
                    ..
                }
        )
    }

    pub(super) fn steer(&mut self, command: TreeCommand, cx: &mut Context<Option<Self>>) {
        self.edits.refusal = None;
        match command {
            TreeCommand::Search(search) => self.tree.set_search(search),
            TreeCommand::Turn(folder) => self.tree.turn(folder),
            TreeCommand::FoldAll(is_folded) => self.tree.fold_all(is_folded),
            TreeCommand::Edit(target, edit) => self.edit(&target, edit, cx),
        }
        self.tree.arrange(&self.edits.spared);
    }

    fn edit(&mut self, target: &Target, edit: Edit, cx: &mut Context<Option<Self>>) {
        let Some(results) = cx.results else {
            return;
        };
        if !self.can_untick() || (edit == Edit::Swap && !self.can_swap()) {
            return;
        }
        let chooser = self.subject.chooser(results).clone();
        let revision = match self.revise(&self.tree.files_of(target), edit, results) {
            Ok(revision) => Arc::new(revision),
            Err(refusal) => {
                self.edits.refusal = Some(in_words(refusal, edit, &chooser));
                return;
            }
        };
        self.edits.note(&revision, edit);
        // The count was of the ticks as they were, and the tree shows them all.
        self.hidden = 0;
        if let Subject::Near {
            kind: NearKind::Versions(_),
            ..
        } = self.subject
        {
            let in_results = |files: &[FileId]| {
                let paths: Vec<_> = files.iter().map(|&it| chooser.tree().path(it)).collect();
                let found = results
                    .tree()
                    .find_files(paths.iter().map(PathBuf::as_path));
                found.into_iter().flatten().collect()
            };
            let there = Revision {
                staying: in_results(&revision.staying),
                going: in_results(&revision.going),
            };
            cx.ask(ResultsCommand::Revise {
                revision: Arc::new(there),
                ticks: false,
            });
            cx.ask(NearCommand::Revise(revision, chooser));
        } else {
            if matches!(self.subject, Subject::Near { .. }) {
                cx.ask(ArchiveCommand::Revise(revision.clone()));
            }
            let revision = match (edit, &self.subject) {
                (Edit::Untick, Subject::Marks(_)) => {
                    Arc::new(self.with_their_keepers(&revision, &chooser))
                }
                _ => revision,
            };
            cx.ask(ResultsCommand::Revise {
                revision,
                ticks: self.is_of_ticks,
            });
        }
        self.propose(self.proposal.clone(), cx);
    }

    /// To spare a copy is to keep both. Were it alone chosen, the next plan would take the file
    /// that this one shows as staying.
    fn with_their_keepers(&self, spared: &Revision, chooser: &Chooser) -> Revision {
        let keepers = self.keepers(&spared.staying.iter().copied().collect(), chooser);
        let mut revision = spared.clone();
        let theirs = spared.staying.iter().filter_map(|file| keepers.get(file));
        revision.staying.extend(theirs);
        revision
    }

    /// Changes the subject, unless the edit is refused.
    fn revise(
        &mut self,
        files: &FileSet,
        edit: Edit,
        results: &Results,
    ) -> Result<Revision, Refusal> {
        let chooser = self.subject.chooser(results).clone();
        let mut marks = self.marks();
        let is_near = matches!(self.subject, Subject::Near { .. });
        let reviser = Reviser {
            chooser: &chooser,
            groups: results.plain_groups().filter(|_| !is_near).collect(),
            marks: &marks,
        };
        let revision = match (edit, &mut self.subject) {
            (Edit::Untick, _) => reviser.spare(files),
            (Edit::Tick, Subject::Near { copies, .. }) => {
                let revision = reviser.take(files, &self.edits.spared)?;
                reviser.check_versions(&revision, copies)?;
                revision
            }
            (Edit::Tick, _) => reviser.take(files, &self.edits.spared)?,
            (Edit::Swap, Subject::Near { copies, .. }) => {
                let (revision, revised) = reviser.swap_versions(files, copies)?;
                *copies = revised.into();
                revision
            }
            (Edit::Swap, _) => {
                let keepers = self.keepers(files, &chooser);
                reviser.swap(files, |file| keepers.get(&file).copied())?
            }
        };
        if let Subject::Marks(shown) | Subject::Clones(shown) = &mut self.subject {
            revision.apply_to(&mut marks);
            *shown = Arc::new(marks);
        }
        Ok(revision)
    }

    /// The files that are ticked in the tree.
    fn marks(&self) -> FileSet {
        match &self.subject {
            Subject::Marks(marks) | Subject::Clones(marks) => FileSet::clone(marks),
            Subject::Near { copies, .. } => {
                let files = copies.iter().map(|copy| copy.file);
                files
                    .filter(|&file| !self.edits.spared.contains(file))
                    .collect()
            }
            _ => FileSet::default(),
        }
    }

    /// As the tree shows them, for these files and their neighbours, among which their sets are.
    fn keepers(&self, files: &FileSet, chooser: &Chooser) -> HashMap<FileId, FileId> {
        let tree = chooser.tree();
        let dirs: foldhash::HashSet<_> = files.iter().map(|file| tree.dir_of(file)).collect();
        let mut pairs = Vec::new();
        for entry in &self.tree.outline.entries {
            if let (Some(file), Some(keeper)) = (entry.file, &entry.keeper)
                && dirs.contains(&tree.dir_of(file))
            {
                pairs.push((file, &**keeper));
            }
        }
        let keepers = tree.find_files(pairs.iter().map(|&(_, keeper)| keeper));
        let found = pairs.iter().zip(keepers);
        found
            .filter_map(|(&(file, _), keeper)| Some((file, keeper?)))
            .collect()
    }
}

fn in_words(refusal: Refusal, edit: Edit, chooser: &Chooser) -> String {
    let name = |file| text::name(&chooser.tree().name(file)).into_owned();
    match refusal {
        Refusal::LastCopy(file) if edit == Edit::Tick => t!("plan-last-copy", name = name(file)),
        Refusal::LastCopy(file) => t!("plan-no-stand-in", name = name(file)),
        Refusal::Needed(file, need) => t!(
            "plan-swap-refused",
            name = name(file),
            reason = verdicts::why_needed(need, chooser.judge())
        ),
    }
}
