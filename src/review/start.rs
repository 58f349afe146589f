//! The Start screen: the drives, the folders that are chosen for a scan, and the index.

use std::path::PathBuf;
use std::sync::Arc;

use super::common::{Screen, Tone};
use super::jobs::Lane;
use super::news::News;
use super::part::{Context, Job, Part};
use super::settings;
use crate::error::Result;
use crate::input;
use crate::messages::t;
use crate::platform::{self, Drive};
use crate::store::index::Index;
use crate::store::stored_path::JsonPath;

const CLEARING: Lane = Lane::Ordinary("clearing the index");
/// A share may never answer.
const LISTING: Lane = Lane::Foreign("listing the drives");

#[derive(Clone, Debug)]
pub enum StartCommand {
    /// Paths as they were typed, dropped or picked.
    AddFolders(Vec<PathBuf>),
    RemoveFolder(PathBuf),
    ClearIndex,
}

#[derive(Clone, Default)]
pub struct Start {
    pub index_bytes: u64,
    pub drives: Arc<[Drive]>,
}

impl Part for Start {
    type Command = StartCommand;

    fn handle(&mut self, command: StartCommand, cx: &mut Context<Self>) -> Result<()> {
        match command {
            StartCommand::AddFolders(typed) => add_folders(&typed, cx)?,
            StartCommand::RemoveFolder(folder) => settings::change(cx, move |settings| {
                settings.folders.retain(|chosen| chosen.to_path() != folder);
            }),
            StartCommand::ClearIndex => {
                cx.start(CLEARING, |job| Index::clear(&job.home), Self::end_clearing);
            }
        }
        Ok(())
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        if !matches!(news, News::Opened | News::ScreenShown) {
            return Ok(());
        }
        let screen = cx.common.screen;
        if screen == Screen::Start {
            self.index_bytes = Index::size_on_disk(cx.home());
        }
        if matches!(screen, Screen::Start | Screen::Import | Screen::Drives) {
            let work = |job: &Job<_>| Ok(platform::drives(&job.home.folder));
            cx.start(LISTING, work, |start, drives, _| {
                start.drives = drives?.into();
                Ok(())
            });
        }
        Ok(())
    }
}

impl Start {
    fn end_clearing(&mut self, cleared: Result<()>, cx: &mut Context<Self>) -> Result<()> {
        cleared?;
        self.index_bytes = Index::size_on_disk(cx.home());
        cx.common.tell(Tone::Done, || t!("review-index-cleared"));
        Ok(())
    }
}

fn add_folders(typed: &[PathBuf], cx: &mut Context<Start>) -> Result<()> {
    cx.common.begin_on(Screen::Start);
    for typed in typed {
        let folder = JsonPath::new(input::existing_folder(typed, &cx.home().folder)?);
        settings::change(cx, move |settings| {
            if !settings.folders.contains(&folder) {
                settings.folders.push(folder.clone());
            }
        });
    }
    Ok(())
}
