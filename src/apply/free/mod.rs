//! Deleting for good what runs have put in a Trash, so that the space comes back.
//!
//! `survey` finds what is still there, `keepers` a living copy of each, and `deleter` proves and
//! removes them. The steps stay in effect, so undo makes the copies again as after a deletion.

mod deleter;
mod keepers;
mod remover;
mod survey;

pub(crate) use survey::{Fate, Space, TrashTotals, Trashed};

use super::context::Context;
use super::notes::RunNote;
use super::session::Session;
use crate::error::{OrLog, Result};
use crate::model::{Control, Skip, Stage};
use crate::plan::{Policy, Shield};
use crate::platform::{self, Home};
use crate::store::journal::{Journal, Run};
use deleter::Deleter;
use keepers::{IsFleeting, Keepers};
use survey::survey;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FreeRequest {
    /// All, if it is empty.
    pub runs: Vec<u32>,
    /// The user has agreed, in so many words, to lose the files that have no copy.
    pub gives_up_files_without_copy: bool,
}

/// What freeing would do, or has done. Every file that does not say why it stays goes.
#[derive(Debug, Default)]
pub struct Freeing {
    pub files: Vec<Trashed>,
    pub spaces: Vec<Space>,
    pub notes: Vec<RunNote>,
}

impl Freeing {
    pub fn totals(&self) -> TrashTotals {
        TrashTotals::of(&self.files)
    }

    /// The files that stay although they were meant to go.
    pub fn skipped(&self) -> impl Iterator<Item = (&Trashed, &Skip)> {
        self.files.iter().filter_map(|file| match &file.fate {
            Fate::Stays(skip) if *skip != Skip::NoCopy => Some((file, skip)),
            _ => None,
        })
    }

    /// Those that stay only for want of consent.
    pub(crate) fn awaiting_consent(&self) -> impl Iterator<Item = &Trashed> {
        let awaits = |file: &&Trashed| file.fate == Fate::Stays(Skip::NoCopy);
        self.files.iter().filter(awaits)
    }
}

/// What these runs, or all, still hold in a Trash. It reads no file, and does not look for keepers.
pub(crate) fn in_trash(runs: &[u32], home: &Home, control: &Control) -> Result<Vec<Trashed>> {
    let held = survey_unlocked(runs, home, control)?;
    Ok(held.into_iter().flat_map(|(_, files)| files).collect())
}

fn survey_unlocked(
    runs: &[u32],
    home: &Home,
    control: &Control,
) -> Result<Vec<(Run, Vec<Trashed>)>> {
    if runs.is_empty() && !Journal::exists(home) {
        return Ok(Vec::new());
    }
    survey(&Journal::open(home)?, runs, control)
}

/// What `free` would do, as far as that can be told without comparing.
pub(crate) fn foresee_freeing(
    request: &FreeRequest,
    is_fleeting: IsFleeting,
    home: &Home,
    control: &Control,
) -> Result<Freeing> {
    let mut held = survey_unlocked(&request.runs, home, control)?;
    hold_back(&mut held, request, home, control)?;
    let mut freeing = Freeing::default();
    for (run, mut files) in held {
        let mut keepers = Keepers::new(&run, &files, is_fleeting, home, control);
        for file in &mut files {
            control.check()?;
            keepers.provide_for(file);
        }
        freeing.files.append(&mut files);
    }
    freeing.spaces = Space::without(freeing.files.iter().filter(|file| !file.stays()));
    Ok(freeing)
}

/// Fails only before its first change. Whatever goes wrong later is told of each file.
pub(crate) fn free(
    request: &FreeRequest,
    is_fleeting: IsFleeting,
    home: &Home,
    control: &Control,
) -> Result<Freeing> {
    let mut session = Session::open(home, control)?;
    let mut held = survey(&session.journal, &request.runs, control)?;
    hold_back(&mut held, request, home, control)?;
    let going = || {
        held.iter()
            .flat_map(|(_, files)| files)
            .filter(|file| !file.stays())
    };
    let bytes = going().map(|file| file.record.size).sum();
    control.begin(Stage::Freeing, going().count() as u64, bytes);
    let mut freeing = Freeing {
        files: Vec::new(),
        spaces: Space::without(going()),
        notes: session.notes,
    };
    for (run, mut files) in held {
        log::info!("freeing up to {} files of run {}", files.len(), run.id);
        let mut keepers = Keepers::new(&run, &files, is_fleeting, home, control);
        for file in &mut files {
            keepers.provide_for(file);
        }
        let context = Context::new(&session.lock, &run, run.algorithm.into(), control);
        let mut deleter = Deleter::new(&mut session.journal, context, keepers);
        if let Err(error) = deleter.delete_all(&mut files, home) {
            freeing.notes.push(RunNote::NotRecorded(error));
        }
        freeing.files.append(&mut files);
    }
    freeing.spaces.retain_mut(|space| {
        let measured = platform::free_space(&space.folder).or_log("measure the free space");
        space.after = measured.unwrap_or_default();
        measured.is_some()
    });
    Ok(freeing)
}

/// Keeps what the policy protects, and what the user has not agreed to lose.
fn hold_back(
    held: &mut [(Run, Vec<Trashed>)],
    request: &FreeRequest,
    home: &Home,
    control: &Control,
) -> Result<()> {
    let policy = Policy::load(home, &[])?;
    let mut shield = Shield::new(&policy, control);
    for file in held.iter_mut().flat_map(|(_, files)| files) {
        if file.stays() {
            continue;
        }
        if file.fate == Fate::NoCopy && !request.gives_up_files_without_copy {
            file.fate = Fate::Stays(Skip::NoCopy);
        } else if let Err(refusal) = shield.check_file(&file.slot) {
            file.fate = Fate::Stays(refusal.into());
        }
    }
    Ok(())
}
