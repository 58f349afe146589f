//! The Start screen: the folders that are chosen for a scan, and the index.

use std::path::PathBuf;

use super::common::{Screen, Tone};
use super::jobs::Lane;
use super::news::News;
use super::part::{Context, Part};
use super::settings;
use crate::error::Result;
use crate::input;
use crate::messages::t;
use crate::store::index::Index;
use crate::store::stored_path::JsonPath;

const CLEARING: Lane = Lane::Ordinary("clearing the index");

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
        if matches!(news, News::Opened | News::ScreenShown) && cx.common.screen == Screen::Start {
            self.index_bytes = Index::size_on_disk(cx.home());
        }
        Ok(())
    }
}

impl Start {
    fn end_clearing(&mut self, cleared: Result<()>, cx: &mut Context<Self>) -> Result<()> {
        cleared?;
        self.index_bytes = Index::size_on_disk(cx.home());
        cx.common.tell(Tone::Done, t!("review-index-cleared"));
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
