//! Running a scan. What it finds goes to the results as it comes.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::archives::ArchiveCommand;
use super::common::{Screen, Tone};
use super::jobs::Lane;
use super::near::NearCommand;
use super::news::News;
use super::part::{Context, Job, Needs, Part};
use super::results::{Carried, Delivery, Earlier, Listed, Occasion, Results, ScanEnd, Walk};
use super::settings;
use crate::error::{OrLog, Result};
use crate::judge::{Judge, Stakes};
use crate::messages::t;
use crate::model::{Control, Findings, Group, Tree};
use crate::plan::Policy;
use crate::scan::{self, Scan, ScanEvent, ScanOptions};
use crate::store::review::{Choices, SavedReview};
use crate::store::settings::Settings;
use crate::store::stored_path::JsonPath;
use crate::{input, workflow};

const SCAN: Lane = Lane::Ordinary("scan");
const INDEXING: Lane = Lane::Ordinary("indexing");
const RECENT_SCANS: usize = 5;
/// More than a screenful, and quick to show.
const FIRST_GROUPS: usize = 1000;
/// Each delivery has all the rows and verdicts worked out anew, so the more groups there are, the
/// longer the next one waits.
const PAUSE_PER_GROUP: Duration = Duration::from_micros(10);

#[derive(Clone, Debug)]
pub enum ScanCommand {
    /// Paths as they were typed, dropped or picked.
    Start(Vec<PathBuf>),
    /// Scan the last folders again, and show only the groups with a copy that is new since then.
    SeeWhatIsNew,
    /// Scan the last folders again, since an undo has changed them.
    CatchUp,
    Pause(bool),
    Stop,
}

#[derive(Clone, Default)]
pub struct Scanning {
    pub working: Option<Arc<Control>>,
    /// The last review of a whole scan, and those of the scans that were stopped since.
    earlier: Vec<Arc<Earlier>>,
    occasion: Occasion,
}

impl Part for Scanning {
    type Command = ScanCommand;

    fn handle(&mut self, command: ScanCommand, cx: &mut Context<Self>) -> Result<()> {
        match (command, &self.working) {
            (ScanCommand::Start(typed), _) => self.start(&typed, Occasion::Asked, cx)?,
            (ScanCommand::SeeWhatIsNew, _) => {
                self.start(&last_roots(cx), Occasion::WhatIsNew, cx)?
            }
            (ScanCommand::CatchUp, _) => {
                self.start(&last_roots(cx), Occasion::AfterUndo, cx)
                    .or_log("scan again after an undo");
            }
            (ScanCommand::Pause(is_paused), Some(scan)) => scan.set_paused(is_paused),
            (ScanCommand::Stop, Some(scan)) => scan.stop(),
            (_, None) => {}
        }
        Ok(())
    }

    fn needs(command: &ScanCommand) -> Needs {
        match command {
            ScanCommand::Start(_) | ScanCommand::SeeWhatIsNew | ScanCommand::CatchUp => {
                Needs::Policy
            }
            _ => Needs::Nothing,
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        if let News::FilesChanged { was_undo: true, .. } = news {
            let is_scanning = self.working.is_some();
            // A scan that the user has stopped stays so, and a walk may have passed the place.
            let is_due = match cx.results {
                Some(results) => results.is_overtaken && (results.findings.complete || is_scanning),
                None => is_scanning,
            };
            if is_due {
                cx.ask(ScanCommand::CatchUp);
            }
        }
        Ok(())
    }
}

impl Scanning {
    fn start(
        &mut self,
        typed: &[PathBuf],
        occasion: Occasion,
        cx: &mut Context<Self>,
    ) -> Result<()> {
        let mut roots = Vec::new();
        for path in typed {
            roots.push(input::existing(path, &cx.home().folder)?);
        }
        let options = workflow::scan_options(&cx.common.settings.preferences, roots)?;
        options.check(cx.home())?;
        remember(&options.roots, cx);
        cx.announce(News::ScanBegan);
        // The screen that a scan begins on is the one that it ends on.
        match (occasion, cx.common.screen) {
            (Occasion::AfterUndo, _) => {}
            (Occasion::WhatIsNew, _) | (_, Screen::Files) => cx.common.begin_on(Screen::Files),
            _ => cx.common.begin_on(Screen::Overview),
        }
        self.occasion = occasion;
        self.earlier
            .extend(cx.results.map(|results| Arc::new(Earlier::of(results))));
        let earlier = if self.earlier.is_empty() {
            OnceLock::new()
        } else {
            OnceLock::from(self.earlier.clone())
        };
        let scanner = Scanner {
            earlier,
            settings: cx.common.settings.clone(),
            policy: cx.common.policy.clone(),
        };
        self.working = Some(cx.start(SCAN, move |job| scanner.scan(&options, job), Self::end));
        Ok(())
    }

    fn end(&mut self, scanned: Result<Scanned>, cx: &mut Context<Self>) -> Result<()> {
        self.working = None;
        let scanned = match scanned {
            Ok(scanned) => scanned,
            Err(error) => {
                cx.common.screen = Screen::Start;
                cx.ask(Delivery::ScanFailed);
                return Err(error);
            }
        };
        let Scan { findings, indexing } = scanned.scan;
        let wait = |_: &Job<Self>| {
            indexing.wait();
            Ok(())
        };
        cx.start(INDEXING, wait, |_, waited, _| waited);
        if findings.complete {
            self.earlier.clear();
        }
        if !findings.complete {
            cx.common.tell(Tone::Notice, || t!("review-scan-stopped"));
        } else if !findings.notes.is_empty() && self.occasion != Occasion::AfterUndo {
            cx.common.tell_each(findings.notes.clone());
        }
        cx.ask(Delivery::ScanEnded(Box::new(ScanEnd {
            findings,
            in_tree_order: scanned.in_tree_order,
            judge: scanned.judge,
            judged_under: scanned.judged_under,
            carried: scanned.carried,
            occasion: self.occasion,
        })));
        Ok(())
    }
}

fn last_roots(cx: &Context<Scanning>) -> Vec<PathBuf> {
    match (cx.results, cx.common.settings.recent.first()) {
        (Some(results), _) => results.roots(),
        (None, Some(recent)) => recent.iter().map(JsonPath::to_path).collect(),
        (None, None) => vec![cx.common.home.clone()],
    }
}

/// For a scan that began before the saved review was reopened.
fn read_saved_review(job: &Job<Scanning>) -> Vec<Arc<Earlier>> {
    if !SavedReview::exists(&job.home) {
        return Vec::new();
    }
    let mut saved = match SavedReview::load(&job.home) {
        Ok(Some(saved)) => saved,
        Ok(None) => return Vec::new(),
        Err(error) => {
            job.post(|_, _| Err(error));
            return Vec::new();
        }
    };
    let photos = Arc::new(std::mem::take(&mut saved.photos));
    let archives = std::mem::take(&mut saved.archives).into();
    let earlier = Arc::new(Earlier::of_saved(saved));
    let for_the_next_scan = earlier.clone();
    job.post(|scanning, cx| {
        scanning.earlier.push(for_the_next_scan);
        cx.ask(NearCommand::Owe(photos));
        cx.ask(ArchiveCommand::Owe(archives));
        Ok(())
    });
    vec![earlier]
}

fn remember(roots: &[PathBuf], cx: &mut Context<Scanning>) {
    let roots: Vec<_> = roots.iter().map(JsonPath::new).collect();
    settings::change(cx, move |settings| {
        settings.recent.retain(|recent| *recent != roots);
        settings.recent.insert(0, roots.clone());
        settings.recent.truncate(RECENT_SCANS);
    });
}

/// A scan on its own thread.
struct Scanner {
    earlier: OnceLock<Vec<Arc<Earlier>>>,
    settings: Arc<Settings>,
    policy: Arc<Policy>,
}

#[derive(Default)]
struct Proven {
    /// In the order of their arrival.
    groups: Vec<Group>,
    /// How many of them the results have.
    delivered: usize,
    judge: Option<Judge>,
}

struct Scanned {
    carried: Carried,
    scan: Scan,
    in_tree_order: Option<Vec<Arc<Listed>>>,
    judge: Option<Judge>,
    judged_under: Arc<Policy>,
}

impl Scanner {
    fn scan(self, options: &ScanOptions, job: &Job<Scanning>) -> Result<Scanned> {
        let scanner = &self;
        let (scan, mut proven) = std::thread::scope(|scope| {
            let (sender, batches) = mpsc::channel();
            let (walk_sender, walk) = mpsc::channel();
            let courier = scope.spawn(move || match walk.recv() {
                Ok(findings) => scanner.pass_on(findings, &batches, job),
                Err(_) => Proven::default(),
            });
            let scan = scan::stream(options, &job.home, &job.control, &move |event| {
                // The courier goes early only by a panic, which the join passes on.
                match event {
                    ScanEvent::Listed(findings) => drop(walk_sender.send(findings.clone())),
                    ScanEvent::Proven(_, groups) => drop(sender.send(groups)),
                }
            });
            (scan, courier.join().unwrap())
        });
        let scan = scan?;
        let tree = &scan.findings.tree;
        if !scan.findings.complete {
            proven.deliver(usize::MAX, tree, job);
        }
        let groups = in_tree_order(tree, &proven.groups);
        let earlier = self.earlier.get_or_init(|| read_saved_review(job));
        let knowing = |judge: Judge| judge.knowing(groups.iter().map(|listed| &listed.group));
        let (judge, carried) = rayon::join(
            || proven.judge.map(knowing),
            || {
                drop(proven.groups);
                Carried::from_reviews(earlier, &scan.findings, &groups)
            },
        );
        Ok(Scanned {
            carried,
            in_tree_order: scan.findings.complete.then_some(groups),
            scan,
            judge,
            judged_under: self.policy,
        })
    }

    /// Builds the judge while the first files are being read, and then delivers groups until the
    /// scan ends.
    fn pass_on(
        &self,
        findings: Findings,
        batches: &Receiver<Vec<Group>>,
        job: &Job<Scanning>,
    ) -> Proven {
        let tree = findings.tree.clone();
        let mut proven = Proven {
            judge: self.begin_results(findings, job),
            ..Proven::default()
        };
        let mut due = Instant::now();
        loop {
            let mut wait = Duration::MAX;
            if proven.delivered < proven.groups.len() {
                wait = due.saturating_duration_since(Instant::now());
            }
            match batches.recv_timeout(wait) {
                Ok(batch) => proven.groups.extend(batch),
                Err(RecvTimeoutError::Disconnected) => return proven,
                Err(RecvTimeoutError::Timeout) => {
                    let is_first = proven.delivered == 0;
                    proven.deliver(if is_first { FIRST_GROUPS } else { usize::MAX }, &tree, job);
                    due = Instant::now() + PAUSE_PER_GROUP * proven.groups.len() as u32;
                }
            }
        }
    }

    fn begin_results(&self, findings: Findings, job: &Job<Scanning>) -> Option<Judge> {
        let ended = Instant::now();
        let stakes = Stakes::of_repeated_sizes(&findings.tree);
        let preferences = &self.settings.preferences;
        let chooser =
            workflow::preferred_chooser(&findings, stakes, preferences, &self.policy, &job.home);
        let chooser = match chooser {
            Ok(chooser) => chooser,
            Err(error) => {
                job.post(|_, _| Err(error));
                return None;
            }
        };
        let earlier = self.earlier.get_or_init(|| read_saved_review(job));
        let choices = Choices {
            kept: earlier
                .last()
                .map(|last| last.keepers_in(&findings.tree))
                .unwrap_or_default(),
            ..Choices::default()
        };
        let judge = chooser.judge().clone();
        let mut results = Results::new(findings, chooser);
        results.walk = Some(Walk {
            findings: results.findings.clone(),
            ended,
            settings: self.settings.clone(),
        });
        results.is_growing = true;
        results.is_owed_ticks = earlier.iter().any(|it| it.has_ticks());
        results.set_choices(Arc::new(choices));
        let judged_under = self.policy.clone();
        deliver(
            Delivery::Results {
                results: Box::new(results),
                judged_under,
            },
            job,
        );
        Some(judge)
    }
}

impl Proven {
    fn deliver(&mut self, most: usize, tree: &Tree, job: &Job<Scanning>) {
        let arrivals = self.delivered as u32..;
        let waiting = self.groups[self.delivered..]
            .iter()
            .zip(arrivals)
            .take(most);
        let groups: Vec<_> = waiting.map(|(group, at)| listed(tree, group, at)).collect();
        self.delivered += groups.len();
        deliver(Delivery::Groups(groups), job);
    }
}

fn listed(tree: &Tree, group: &Group, arrival: u32) -> Arc<Listed> {
    Arc::new(Listed::new(tree, group.clone(), arrival))
}

fn deliver(delivery: Delivery, job: &Job<Scanning>) {
    job.post(|_, cx| {
        cx.ask(delivery);
        Ok(())
    });
}

/// Copies the groups in the order of their files. A pass over them then walks through memory, and
/// takes a third of the time that it does when it jumps about.
fn in_tree_order(tree: &Tree, groups: &[Group]) -> Vec<Arc<Listed>> {
    let mut order: Vec<u32> = (0..groups.len() as u32).collect();
    order.par_sort_by_cached_key(|&at| groups[at as usize].files()[0]);
    let copy = |at: u32| listed(tree, &groups[at as usize], at);
    order.into_par_iter().with_min_len(4096).map(copy).collect()
}
