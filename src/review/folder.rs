//! The Folder screen: the full check of one folder before it is retired.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::checklist::Checklist;
use super::common::Screen;
use super::confirm::{ConfirmCommand, Proposal, Subject};
use super::jobs::Lane;
use super::keeping::Choices;
use super::news::News;
use super::part::{Context, Job, Needs, Part};
use super::results::Results;
use crate::error::{Result, ReviewError};
use crate::messages::t;
use crate::model::Control;
use crate::{input, text, workflow};

const CHECK: Lane = Lane::Ordinary("folder check");

#[derive(Clone, Debug)]
pub enum FolderCommand {
    /// Compare all of a folder with what lies outside it.
    Check(PathBuf),
    Forget,
    /// Whether to save these items of the inventory.
    Tick(Vec<usize>, bool),
    /// Opens or closes a node of the tree.
    Fold(usize),
    Search(String),
    AskToRetire,
}

#[derive(Clone)]
pub struct FolderCheck {
    pub folder: PathBuf,
    /// Where its copies are looked for.
    pub within: Vec<PathBuf>,
    pub control: Arc<Control>,
    /// None while it is being checked.
    pub(crate) checklist: Option<Checklist>,
}

impl Part for Option<FolderCheck> {
    type Command = FolderCommand;

    fn handle(&mut self, command: FolderCommand, cx: &mut Context<Self>) -> Result<()> {
        let list = self.as_mut().and_then(|check| check.checklist.as_mut());
        match (command, list) {
            (FolderCommand::Check(typed), _) => *self = Some(start_check(&typed, cx)?),
            (FolderCommand::Forget, _) => forget(self, cx),
            (FolderCommand::Tick(items, is_ticked), Some(list)) => list.tick(&items, is_ticked),
            (FolderCommand::Fold(node), Some(list)) => list.fold(node),
            (FolderCommand::Search(search), Some(list)) => list.search_for(&search),
            (FolderCommand::AskToRetire, Some(list)) => {
                let inventory = Arc::new(list.as_ticked());
                let proposal = Proposal {
                    target: place_to_save(&inventory.folder, &cx.home().folder),
                    ..Proposal::default()
                };
                cx.ask(ConfirmCommand::Ask(Subject::Retire(inventory), proposal));
            }
            (_, None) => {}
        }
        Ok(())
    }

    fn needs(command: &FolderCommand) -> Needs {
        match command {
            FolderCommand::Check(_) => Needs::Policy,
            _ => Needs::Nothing,
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        // What was found out about the folder may no longer hold.
        if matches!(news, News::VerdictsVoid | News::FilesChanged { .. }) {
            forget(self, cx);
        }
        Ok(())
    }
}

fn start_check(typed: &Path, cx: &mut Context<Option<FolderCheck>>) -> Result<FolderCheck> {
    let home = &cx.home().folder;
    let folder = input::existing_folder(typed, home)?;
    if home.starts_with(&folder) {
        return Err(ReviewError::HoldsHome.into());
    }
    let within = places_to_compare(&folder, cx.results, home);
    let options = workflow::scan_options(&cx.common.settings.preferences, within.clone())?;
    let choices = Choices::of(cx.common, cx.results);
    let policy = cx.common.policy.clone();
    let checked = folder.clone();
    let work = move |job: &Job<_>| {
        let home = &job.home;
        let personalise = |chooser| choices.personalise(chooser, home);
        let mut inventory =
            workflow::take_stock(&checked, options, personalise, &policy, home, &job.control)?;
        choices.heed_keepers(&mut inventory, home);
        Ok(Checklist::new(Arc::new(inventory)))
    };
    let control = cx.start(CHECK, work, |shown, checklist, _| {
        // After a failure there is nothing to show.
        if let Some(check) = shown.take() {
            let checklist = Some(checklist?);
            *shown = Some(FolderCheck { checklist, ..check });
        }
        Ok(())
    });
    cx.common.begin_on(Screen::Folder);
    Ok(FolderCheck {
        folder,
        within,
        control,
        checklist: None,
    })
}

/// The folders of the review if it is part of that, and the home folder otherwise.
fn places_to_compare(folder: &Path, results: Option<&Results>, home: &Path) -> Vec<PathBuf> {
    let mut roots = results.map(Results::roots).unwrap_or_default();
    let is_reviewed = roots.iter().any(|root| folder.starts_with(root));
    roots.retain(|root| !root.starts_with(folder));
    if is_reviewed && !roots.is_empty() {
        roots
    } else {
        vec![home.to_owned()]
    }
}

fn forget(shown: &mut Option<FolderCheck>, cx: &mut Context<Option<FolderCheck>>) {
    cx.cancel(CHECK);
    let was_in_view = shown.take().is_some() && cx.common.screen == Screen::Folder;
    if was_in_view && cx.results.is_some() {
        cx.common.screen = Screen::Overview;
    }
}

/// Where the files that exist only in `folder` go, unless the user says otherwise.
fn place_to_save(folder: &Path, home: &Path) -> String {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let name = name.replace(char::is_control, " ");
    let saved = t!("review-saved-from", folder = name.trim());
    text::home_path(&home.join(saved), home)
}
