//! Running a scan. What it finds goes to the results as it comes.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use super::common::{Screen, Tone};
use super::jobs::Lane;
use super::near::NearCommand;
use super::news::News;
use super::part::{Context, Job, Needs, Part};
use super::results::{Carried, Delivery, Earlier, Listed, Results, ScanEnd};
use super::settings;
use crate::error::Result;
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

#[derive(Clone, Debug)]
pub enum ScanCommand {
    /// Paths as they were typed, dropped or picked.
    Start(Vec<PathBuf>),
    /// Scan the last folders again, and show only the groups with a copy that is new since then.
    SeeWhatIsNew,
    Pause(bool),
    Stop,
}

#[derive(Clone, Default)]
pub struct Scanning {
    pub working: Option<Arc<Control>>,
    /// The last review of a whole scan, and those of the scans that were stopped since.
    earlier: Vec<Arc<Earlier>>,
    shows_only_new: bool,
}

impl Part for Scanning {
    type Command = ScanCommand;

    fn handle(&mut self, command: ScanCommand, cx: &mut Context<Self>) -> Result<()> {
        match (command, &self.working) {
            (ScanCommand::Start(typed), _) => self.start(&typed, false, cx)?,
            (ScanCommand::SeeWhatIsNew, _) => self.start(&last_roots(cx), true, cx)?,
            (ScanCommand::Pause(is_paused), Some(scan)) => scan.set_paused(is_paused),
            (ScanCommand::Stop, Some(scan)) => scan.stop(),
            (_, None) => {}
        }
        Ok(())
    }

    fn needs(command: &ScanCommand) -> Needs {
        match command {
            ScanCommand::Start(_) | ScanCommand::SeeWhatIsNew => Needs::Policy,
            _ => Needs::Nothing,
        }
    }
}

impl Scanning {
    fn start(
        &mut self,
        typed: &[PathBuf],
        shows_only_new: bool,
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
        if shows_only_new || cx.common.screen == Screen::Files {
            cx.common.begin_on(Screen::Files);
        } else {
            cx.common.begin_on(Screen::Overview);
        }
        self.shows_only_new = shows_only_new;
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
            proven: Mutex::default(),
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
            cx.common.tell(Tone::Notice, t!("review-scan-stopped"));
        } else if !findings.notes.is_empty() {
            cx.common
                .tell(Tone::Notice, findings.worded().notes.join(" "));
        }
        cx.ask(Delivery::ScanEnded(Box::new(ScanEnd {
            findings,
            in_tree_order: scanned.in_tree_order,
            judge: scanned.judge,
            judged_under: scanned.judged_under,
            carried: scanned.carried,
            shows_only_new: self.shows_only_new,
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
    let earlier = Arc::new(Earlier::of_saved(saved));
    let for_the_next_scan = earlier.clone();
    job.post(|scanning, cx| {
        scanning.earlier.push(for_the_next_scan);
        cx.ask(NearCommand::Owe(photos));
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
    proven: Mutex<Proven>,
}

#[derive(Default)]
struct Proven {
    groups: Vec<Arc<Listed>>,
    /// Groups are held back until there is one.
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
    /// The judge is built while the first files are being read.
    fn scan(self, options: &ScanOptions, job: &Job<Scanning>) -> Result<Scanned> {
        let scanner = &self;
        let scan = std::thread::scope(|scope| {
            scan::stream(options, &job.home, &job.control, &|event| match event {
                ScanEvent::Listed(findings) => {
                    let findings = findings.clone();
                    scope.spawn(move || scanner.begin_results(findings, job));
                }
                ScanEvent::Proven(tree, groups) => scanner.add_groups(tree, groups, job),
            })
        })?;
        let Proven { groups, judge } = self.proven.into_inner().unwrap();
        let judge = judge.map(|judge| judge.knowing(groups.iter().map(|listed| &listed.group)));
        let earlier = self.earlier.get_or_init(|| read_saved_review(job));
        Ok(Scanned {
            carried: Carried::from_reviews(earlier, &scan.findings, &groups),
            in_tree_order: scan.findings.complete.then(|| in_tree_order(groups)),
            scan,
            judge,
            judged_under: self.policy,
        })
    }

    fn begin_results(&self, findings: Findings, job: &Job<Scanning>) {
        let stakes = Stakes::of_repeated_sizes(&findings.tree);
        let preferences = &self.settings.preferences;
        let chooser =
            workflow::preferred_chooser(&findings, stakes, preferences, &self.policy, &job.home);
        let chooser = match chooser {
            Ok(chooser) => chooser,
            Err(error) => return job.post(|_, _| Err(error)),
        };
        let earlier = self.earlier.get_or_init(|| read_saved_review(job));
        let choices = Choices {
            kept: earlier
                .last()
                .map(|last| last.keepers_in(&findings.tree))
                .unwrap_or_default(),
            ..Choices::default()
        };
        let mut proven = self.proven.lock().unwrap();
        proven.judge = Some(chooser.judge().clone());
        let mut results = Results::new(findings, chooser);
        results.is_growing = true;
        results.is_owed_ticks = earlier.iter().any(|it| it.has_ticks());
        results.set_choices(Arc::new(choices));
        results.add_groups(&proven.groups);
        let judged_under = self.policy.clone();
        deliver(
            Delivery::Results {
                results: Box::new(results),
                judged_under,
            },
            job,
        );
    }

    fn add_groups(&self, tree: &Tree, groups: Vec<Group>, job: &Job<Scanning>) {
        let listed = |group| Listed::new(tree, group, 0);
        let groups: Vec<Listed> = groups.into_iter().map(listed).collect();
        let mut proven = self.proven.lock().unwrap();
        let first_new = proven.groups.len();
        for mut listed in groups {
            listed.arrival = proven.groups.len() as u32;
            proven.groups.push(Arc::new(listed));
        }
        if proven.judge.is_some() {
            deliver(Delivery::Groups(proven.groups[first_new..].to_vec()), job);
        }
    }
}

fn deliver(delivery: Delivery, job: &Job<Scanning>) {
    job.post(|_, cx| {
        cx.ask(delivery);
        Ok(())
    });
}

/// Copies the groups in the order of their files. A pass over them then walks through memory, and
/// takes a third of the time that it does when it jumps about.
fn in_tree_order(mut groups: Vec<Arc<Listed>>) -> Vec<Arc<Listed>> {
    groups.sort_by_cached_key(|listed| listed.key());
    groups
        .iter()
        .map(|listed| Arc::new(Listed::clone(listed)))
        .collect()
}
