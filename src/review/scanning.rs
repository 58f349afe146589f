//! Choosing folders and options, and running the scan.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::engine::Engine;
use super::jobs::{Job, Lane};
use super::results::Stale;
use super::{Listed, Results, Screen, Tone};
use crate::error::Result;
use crate::judge::{Judge, Stakes};
use crate::model::{Control, Findings};
use crate::plan::{Chooser, Policy, Rule};
use crate::platform::Home;
use crate::scan::{self, ScanEvent, ScanOptions};
use crate::store::index::Index;
use crate::store::settings::{Preferences, Settings};
use crate::store::stored_path::JsonPath;
use crate::{input, workflow};

const RECENT_SCANS: usize = 5;

pub(super) fn scan_options(preferences: &Preferences, roots: Vec<PathBuf>) -> Result<ScanOptions> {
    let size = |typed: &str, default| {
        if typed.trim().is_empty() {
            Ok(default)
        } else {
            input::size(typed)
        }
    };
    let defaults = ScanOptions::new(roots);
    Ok(ScanOptions {
        excludes: preferences.excludes.lines().map(String::from).collect(),
        min_size: size(&preferences.min_size, defaults.min_size)?,
        max_size: size(&preferences.max_size, defaults.max_size)?,
        everything: preferences.everything,
        one_file_system: preferences.one_file_system,
        use_index: !preferences.no_index,
        hashing: preferences.algorithm.into(),
        ..defaults
    })
}

/// A rule whose folder has gone has nothing to prefer.
fn rules(preferences: &Preferences, home: &Home) -> Vec<Rule> {
    preferences
        .keep_rules
        .iter()
        .filter_map(|rule| Rule::parse(rule, &home.folder).ok())
        .collect()
}

/// `stakes` are the files whose verdicts will be asked for.
pub(super) fn chooser(
    findings: &Findings,
    stakes: Stakes,
    settings: &Settings,
    policy: &Policy,
    home: &Home,
) -> Result<Chooser> {
    // Protection is never cut short by a stop.
    let chooser = workflow::chooser_for(findings, stakes, policy, home, &Control::default())?;
    Ok(chooser.with_rules(rules(&settings.preferences, home)))
}

/// Copies the groups in the order of their files. A pass over them then walks through memory, and takes a third
/// of the time that it does when it jumps about.
fn in_tree_order(mut groups: Vec<Arc<Listed>>) -> Vec<Arc<Listed>> {
    groups.sort_by_cached_key(|listed| listed.key());
    groups
        .iter()
        .map(|listed| Arc::new(Listed::clone(listed)))
        .collect()
}

struct Scanned {
    scan: scan::Scan,
    /// Unless the scan was stopped.
    in_tree_order: Option<Vec<Arc<Listed>>>,
    /// It knows all the groups.
    judge: Option<Judge>,
}

#[derive(Default)]
struct Proven {
    groups: Vec<Arc<Listed>>,
    /// Groups are held back until there is one.
    judge: Option<Judge>,
}

fn post_groups(job: &Job, groups: Vec<Arc<Listed>>) {
    job.post(move |engine| {
        if let Some(results) = &mut engine.review.results {
            results.add_groups(&groups);
        }
        Ok(())
    });
}

/// The judge is built while the first files are being read.
fn scan_and_judge(
    options: &ScanOptions,
    settings: &Settings,
    policy: &Arc<Policy>,
    home: &Home,
    job: &Job,
) -> Result<Scanned> {
    let proven = Mutex::new(Proven::default());
    let begin = |findings: Findings| {
        let stakes = Stakes::of_repeated_sizes(&findings.tree);
        let chooser = chooser(&findings, stakes, settings, policy, home);
        let mut proven = proven.lock().unwrap();
        proven.judge = chooser.as_ref().ok().map(|it| it.judge().clone());
        let policy = policy.clone();
        job.post(move |engine| engine.begin_results(findings, chooser?, &policy));
        post_groups(job, proven.groups.clone());
    };
    let scan = std::thread::scope(|scope| {
        scan::stream(options, home, &job.control, &|event| match event {
            ScanEvent::Listed(findings) => {
                let findings = findings.clone();
                let begin = &begin;
                scope.spawn(move || begin(findings));
            }
            ScanEvent::Proven(tree, groups) => {
                let listed: Vec<_> = groups
                    .into_iter()
                    .map(|group| Listed::new(tree, group, 0))
                    .collect();
                let mut proven = proven.lock().unwrap();
                let from = proven.groups.len();
                for (listed, arrival) in listed.into_iter().zip(from as u32..) {
                    proven.groups.push(Arc::new(Listed { arrival, ..listed }));
                }
                if proven.judge.is_some() {
                    post_groups(job, proven.groups[from..].to_vec());
                }
            }
        })
    })?;
    let Proven { groups, judge } = proven.into_inner().unwrap();
    let judge = judge.map(|judge| judge.knowing(groups.iter().map(|listed| &listed.group)));
    let in_tree_order = scan.findings.complete.then(|| in_tree_order(groups));
    Ok(Scanned {
        scan,
        in_tree_order,
        judge,
    })
}

impl Engine {
    pub fn set_preferences(&mut self, preferences: Preferences) -> Result<()> {
        let old = &self.review.settings.preferences;
        for added in preferences
            .keep_rules
            .iter()
            .filter(|rule| !old.keep_rules.contains(rule))
        {
            Rule::parse(added, &self.home.folder)?;
        }
        let old = old.clone();
        self.change_settings(move |settings| settings.preferences.take_changes(&old, &preferences));
        Ok(())
    }

    pub fn show_settings(&mut self, settings: Settings) {
        let old = &self.review.settings.preferences;
        let new = &settings.preferences;
        if let Some(results) = &mut self.review.results {
            if new.keep_rules != old.keep_rules {
                results.set_chooser(
                    Chooser::clone(&results.chooser).with_rules(rules(new, &self.home)),
                );
                results.mark_again(results.matching(&settings));
            }
            if new.matching != old.matching {
                results.outdate(Stale::Groups);
            }
        }
        self.review.settings = Arc::new(settings);
    }

    pub fn clear_index(&mut self) {
        let home = self.home.clone();
        self.jobs.start(
            Lane::Index,
            move |_| Index::clear(&home),
            |engine, ()| {
                engine.review.index_bytes = Index::size_on_disk(&engine.home);
                engine.tell(
                    Tone::Done,
                    "The index is empty. The next scan reads every file afresh.",
                );
                Ok(())
            },
        );
    }

    pub fn add_folders(&mut self, typed: &[PathBuf]) -> Result<()> {
        (self.review.screen, self.review.banner) = (Screen::Start, None);
        for typed in typed {
            let folder = JsonPath::new(input::existing_folder(typed, &self.home.folder)?);
            self.change_settings(move |settings| {
                if !settings.folders.contains(&folder) {
                    settings.folders.push(folder.clone());
                }
            });
        }
        Ok(())
    }

    pub fn renew_guards(&mut self) -> Result<()> {
        if let Some(results) = &mut self.review.results {
            let guards = workflow::guards(
                results.tree(),
                &self.review.policy,
                &self.home,
                &Control::default(),
            )?;
            results.set_chooser(Chooser::clone(&results.chooser).with_guards(guards));
        }
        Ok(())
    }

    pub fn scan(&mut self, typed: &[PathBuf]) -> Result<()> {
        let roots = typed
            .iter()
            .map(|path| input::existing(path, &self.home.folder))
            .collect::<Result<Vec<_>>>()?;
        let options = scan_options(&self.review.settings.preferences, roots)?;
        options.check(&self.home)?;
        let roots: Vec<_> = options.roots.iter().map(JsonPath::new).collect();
        self.change_settings(move |settings| {
            settings.recent.retain(|recent| *recent != roots);
            settings.recent.insert(0, roots.clone());
            settings.recent.truncate(RECENT_SCANS);
        });
        self.cancel_confirm();
        self.jobs.cancel(Lane::Reopen);
        self.jobs.cancel(Lane::Judge);
        self.waiting_for_judge.clear();
        self.jobs.cancel(Lane::Overview);
        self.jobs.cancel(Lane::Archives);
        self.forget_photos();
        self.review.is_reopening = false;
        (self.review.screen, self.review.results, self.review.banner) = (Screen::Files, None, None);
        let (home, settings) = (self.home.clone(), self.review.settings.clone());
        let policy = self.review.policy.clone();
        let judged_under = policy.clone();
        let work = move |job: &Job| scan_and_judge(&options, &settings, &policy, &home, job);
        self.review.scanning = Some(self.jobs.start_with_ending(
            Lane::Scan,
            work,
            move |engine, scan| {
                engine.review.scanning = None;
                let Scanned {
                    scan: scan::Scan { findings, indexing },
                    in_tree_order,
                    judge,
                } = scan.inspect_err(|_| engine.review.screen = Screen::Start)?;
                engine.jobs.start(
                    Lane::Index,
                    |_| {
                        indexing.wait();
                        Ok(())
                    },
                    |_, ()| Ok(()),
                );
                engine.end_scan(findings, in_tree_order);
                if engine.jobs.is_running(Lane::Judge)
                    || judged_under.overrules() != engine.review.policy.overrules()
                {
                    engine.renew_judge();
                } else if let (Some(results), Some(judge)) = (&mut engine.review.results, judge) {
                    results.set_chooser(Chooser::clone(&results.chooser).with_judge(judge));
                }
                engine.look_at_archives();
                Ok(())
            },
        ));
        Ok(())
    }

    fn begin_results(
        &mut self,
        findings: Findings,
        chooser: Chooser,
        policy: &Policy,
    ) -> Result<()> {
        self.review.results = Some(Results::new(findings, chooser));
        self.catch_up_with(policy)
    }

    /// For results that a job made under `policy`, which may have changed meanwhile.
    pub(super) fn catch_up_with(&mut self, policy: &Policy) -> Result<()> {
        if policy.overrules() != self.review.policy.overrules() {
            self.renew_judge();
        }
        if policy.protects_as(&self.review.policy) {
            return Ok(());
        }
        self.renew_guards()
    }

    fn end_scan(&mut self, findings: Findings, in_tree_order: Option<Vec<Arc<Listed>>>) {
        if !findings.complete {
            self.tell(
                Tone::Notice,
                "The scan was stopped. These copies are proven, but there may be more.",
            );
        } else if !findings.notes.is_empty() {
            self.tell(Tone::Notice, findings.worded().notes.join(" "));
        }
        if let Some(results) = &mut self.review.results {
            results.finish(findings, in_tree_order);
            if !results.is_touched && self.review.screen == Screen::Files {
                self.review.screen = Screen::Overview;
            }
        }
    }
}
