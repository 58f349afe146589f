//! `twinfold similar` and `twinfold archives`.

use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueEnum};

use super::Status;
use super::args::{Filters, Reading, Sources};
use super::consent::Consent;
use super::console::{Console, complain, list_problems, say, say_each};
use super::output::Output;
use crate::content::ffmpeg::Ffmpeg;
use crate::error::{At, Result, Usage};
use crate::input;
use crate::messages::{Size, t};
use crate::model::{Control, FileSet, Tree};
use crate::plan::{Plan, Policy};
use crate::report::similar::{ArchiveReport, VersionReport, summary, unsupported};
use crate::report::{recordings, removal};
use crate::similar::{Library, MediaKind, Standing, Strictness, Versions, archives};
use crate::store::settings::Settings;
use crate::workflow::{self, Survey, Taking};

// A search that lists files, and compares no bytes.
#[derive(Args)]
struct Walk {
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    reading: Reading,
}

impl Walk {
    fn survey(&self, console: &Console, policy: &Policy) -> Result<Survey> {
        let roots = self.sources.roots(&console.home)?;
        let options = self.filters.apply(self.reading.options(roots));
        let survey =
            console.watch(|control| Survey::take(options, policy, &console.home, control))?;
        say_each(&survey.findings.notes);
        Ok(survey)
    }
}

#[derive(Args)]
pub(crate) struct Archives {
    #[command(flatten)]
    walk: Walk,
    #[command(flatten)]
    output: Output,
}

impl Archives {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        let sink = self.output.destination.open(&console.home)?;
        let Survey {
            findings, chooser, ..
        } = self.walk.survey(console, &console.policy_for_listing())?;
        let found =
            console.watch(|control| Ok(archives::find(&chooser, &FileSet::default(), control)?))?;
        let report = ArchiveReport {
            tree: &findings.tree,
            archives: &found,
        };
        sink.report(self.output.format, &report)?;
        say(t!("cli-archives", count = found.unpacked.len()));
        Ok(list_problems(&findings.problems).max(list_problems(&found.left_alone)))
    }
}

/// A near copy has bytes of its own, so it is only ever moved.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum ActionWord {
    #[value(help = t!("help-similar-trash"))]
    Trash,
    #[value(help = t!("help-action-move"))]
    Move,
}

#[derive(Args)]
#[command(group(
    ArgGroup::new("acting")
        .args(["to", "save_notes", "protect", "overrule", "every_copy", "vault", "yes"])
        .multiple(true)
        .requires("action")
))]
pub(crate) struct Similar {
    #[command(flatten)]
    walk: Walk,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = t!("help-similar-kind"))]
    kind: MediaKind,
    #[arg(long, value_enum, default_value_t, ignore_case = true, help = t!("help-similar-strictness"))]
    strictness: Strictness,
    #[arg(long, value_enum, ignore_case = true, help = t!("help-similar-action"))]
    action: Option<ActionWord>,
    #[arg(long, value_name = "DIR", required_if_eq("action", "move"), help = t!("help-clean-to"))]
    to: Option<PathBuf>,
    #[arg(long, help = t!("help-similar-save-notes"))]
    save_notes: bool,
    #[arg(long, value_name = "PATH", help = t!("help-similar-ffmpeg"))]
    ffmpeg: Option<PathBuf>,
    #[command(flatten)]
    consent: Consent,
}

struct Found {
    survey: Survey,
    library: Library,
    groups: Vec<Versions>,
}

impl Similar {
    pub(crate) fn only_lists(&self) -> bool {
        self.action.is_none()
    }

    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        if self.only_lists() {
            self.list(console)
        } else {
            self.act(console)
        }
    }

    /// One that the user has named must work. Without the one on `PATH`, less is found.
    fn ffmpeg(&self, console: &Console) -> Result<Option<Ffmpeg>> {
        if self.kind == MediaKind::Photos {
            return Ok(None);
        }
        let named = match &self.ffmpeg {
            Some(typed) => {
                let path = input::path(typed, &console.home.folder);
                Some(std::path::absolute(&path).at(&path)?)
            }
            // Settings that are in doubt have been complained of already.
            None => Settings::load(&console.home)
                .ok()
                .and_then(|it| workflow::saved_ffmpeg(&it)),
        };
        match workflow::working_ffmpeg(named.as_deref(), &Control::default()) {
            Err(error) if named.is_none() => {
                complain(error);
                Ok(None)
            }
            found => found,
        }
    }

    fn find(&self, console: &Console, policy: &Policy) -> Result<Found> {
        let ffmpeg = self.ffmpeg(console)?;
        let survey = self.walk.survey(console, policy)?;
        let library = console
            .watch(|control| survey.read(self.kind, ffmpeg.as_ref(), &console.home, control))?;
        let mut groups =
            console.watch(|control| library.groups(&survey.chooser, self.strictness, control))?;
        // What is reported as spare is just what an action would take.
        let kept = workflow::kept_versions(survey.chooser.tree(), &groups, policy);
        let chooser = workflow::keeping(survey.chooser.clone(), &kept);
        let taken = Taking::SavingNotes.all(&groups, &chooser);
        for version in groups.iter_mut().flat_map(|group| &mut group.versions) {
            if !taken.contains(version.file) {
                version.standing = Standing::Stays;
            }
        }
        Ok(Found {
            survey,
            library,
            groups,
        })
    }

    fn list(&self, console: &Console) -> Result<Status> {
        let output = &self.consent.output;
        let sink = output.destination.open(&console.home)?;
        let found = self.find(console, &console.policy_for_listing())?;
        let report = VersionReport {
            kind: self.kind,
            tree: found.tree(),
            library: &found.library,
            groups: &found.groups,
        };
        sink.report(output.format, &report)?;
        let status = found.tell(self.kind);
        let spare = found.taken(Taking::Spare);
        if !spare.is_empty() {
            let bytes = spare.iter().map(|file| found.tree().freeable_alone(file));
            say(t!(
                "cli-near-spare",
                count = spare.len(),
                size = Size(bytes.sum())
            ));
        }
        found.offer_saving();
        Ok(status)
    }

    fn act(&self, console: &Console) -> Result<Status> {
        let to = match &self.to {
            Some(to) if self.action == Some(ActionWord::Move) => {
                Some(input::future_folder(to, &console.home.folder)?)
            }
            Some(_) => {
                let (flag, action) = ("--to", "move");
                return Err(Usage::FlagNeedsAction { flag, action }.into());
            }
            None => None,
        };
        let runner = self.consent.runner(console)?;
        let found = self.find(console, &runner.policy)?;
        let status = found.tell(self.kind);
        let taken = if self.save_notes {
            found.taken(Taking::SavingNotes)
        } else {
            found.offer_saving();
            found.taken(Taking::Spare)
        };
        let copies = workflow::near_copies(found.tree(), &found.groups, &taken);
        let plan = Plan::for_near_copies(&found.survey.chooser, &copies, to);
        let question = removal::question(self.kind, plan.action().operation(), plan.promise());
        Ok(status.max(runner.carry_out(console, plan, &question)?))
    }
}

impl Found {
    fn tree(&self) -> &Tree {
        self.survey.chooser.tree()
    }

    fn taken(&self, taking: Taking) -> FileSet {
        taking.all(&self.groups, &self.survey.chooser)
    }

    fn tell(&self, kind: MediaKind) -> Status {
        let status = list_problems(&self.library.problems);
        say(summary(kind, &self.library, self.groups.len()));
        say_each(unsupported(&self.library));
        if let Some(wanting) = recordings::wanting_ffmpeg(kind, &self.library) {
            say(wanting);
            say(recordings::how_to_get_ffmpeg());
            say(t!("ffmpeg-name-it"));
        }
        status
    }

    fn offer_saving(&self) {
        let count = self.taken(Taking::SavingNotes).len() - self.taken(Taking::Spare).len();
        if count > 0 {
            say(t!("cli-near-offer", count = count));
        }
    }
}
