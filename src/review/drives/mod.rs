//! The Drives screen: catalogues, the two questions, checksum lists, and the care of the vault.

mod worker;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use worker::{Answer, DriveJob};

use self::worker::{Ending, Worker};
use super::Command;
use super::common::Screen;
use super::jobs::Lane;
use super::news::News;
use super::part::{Context, Job, Part};
use crate::error::Result;
use crate::model::Control;
use crate::store::catalog::About;
use crate::{catalog, input, workflow};

const LISTING: Lane = Lane::Ordinary("listing the catalogues");
const JOB: Lane = Lane::Ordinary("drive job");

#[derive(Clone, Debug)]
pub enum DriveCommand {
    /// Ignored while another is running.
    Start(DriveJob),
    /// It is compared with the catalogues, or becomes the first of them.
    TakeDroppedFolder(PathBuf),
    /// A file or a digest is looked for, and a folder is compared with the named catalogue or with all.
    Ask(PathBuf, Option<String>),
    DismissAnswer,
    Stop,
}

impl From<DriveJob> for Command {
    fn from(job: DriveJob) -> Self {
        DriveCommand::Start(job).into()
    }
}

#[derive(Clone, Default)]
pub struct Drives {
    pub catalogs: Arc<[About]>,
    /// The names of those whose drives are plugged in.
    pub within_reach: Arc<[String]>,
    /// Why some catalogues cannot be opened.
    pub broken: Arc<[String]>,
    pub answer: Option<Arc<Answer>>,
    pub working: Option<Arc<Control>>,
}

impl Part for Drives {
    type Command = DriveCommand;

    fn handle(&mut self, command: DriveCommand, cx: &mut Context<Self>) -> Result<()> {
        match command {
            DriveCommand::Start(job) => self.start(job, cx),
            DriveCommand::TakeDroppedFolder(folder) if self.catalogs.is_empty() => {
                self.start(DriveJob::Record(folder), cx);
            }
            DriveCommand::TakeDroppedFolder(folder) => {
                self.start(DriveJob::Missing(folder, None), cx)
            }
            DriveCommand::Ask(typed, catalog) => {
                if input::path(&typed, &cx.home().folder).is_dir() {
                    self.start(DriveJob::Missing(typed, catalog), cx);
                } else {
                    self.start(DriveJob::Find(typed), cx);
                }
            }
            DriveCommand::DismissAnswer => self.answer = None,
            DriveCommand::Stop => {
                if let Some(job) = &self.working {
                    job.stop();
                }
            }
        }
        Ok(())
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        if matches!(news, News::ScreenShown) && cx.common.screen == Screen::Drives {
            list_catalogs(cx);
        }
        Ok(())
    }
}

impl Drives {
    fn start(&mut self, wanted: DriveJob, cx: &mut Context<Self>) {
        if self.working.is_some() {
            return;
        }
        let settings = cx.common.settings.clone();
        let policy = cx.common.policy.clone();
        let last_answer = self.answer.take();
        let work = move |job: &Job<_>| {
            let worker = Worker {
                home: &job.home,
                control: &job.control,
                settings: &settings,
                policy: &policy,
                last_answer: last_answer.as_deref(),
            };
            worker.run(wanted)
        };
        cx.common.begin_on(Screen::Drives);
        self.working = Some(cx.start(JOB, work, Self::end));
    }

    fn end(&mut self, ending: Result<Ending>, cx: &mut Context<Self>) -> Result<()> {
        self.working = None;
        list_catalogs(cx);
        match ending? {
            Ending::Answered(answer) => self.answer = Some(answer),
            Ending::Said(banner) => cx.common.banner = Some(banner),
        }
        Ok(())
    }
}

fn list_catalogs(cx: &mut Context<Drives>) {
    let work = |job: &Job<_>| {
        let catalogs = workflow::catalogs(&job.home);
        let mut within_reach = Vec::new();
        for about in &catalogs.sound {
            if catalog::is_within_reach(about) {
                within_reach.push(about.name.clone());
            }
        }
        Ok((catalogs, within_reach))
    };
    cx.start(LISTING, work, |drives, listed, _| {
        let (catalogs, within_reach) = listed?;
        drives.within_reach = within_reach.into();
        drives.broken = catalogs.broken.iter().map(ToString::to_string).collect();
        drives.catalogs = catalogs.sound.into();
        Ok(())
    });
}
