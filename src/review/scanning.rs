//! Choosing folders and options, and running the scan.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use super::engine::Engine;
use super::jobs::{Job, Lane};
use super::results::Stale;
use super::{Listed, Results, Screen, Tone};
use crate::error::Result;
use crate::model::stored_path::JsonPath;
use crate::model::{Control, Findings};
use crate::plan::{Chooser, Policy, Rule};
use crate::platform::Home;
use crate::scan::{self, ScanEvent, ScanOptions};
use crate::store::index::Index;
use crate::store::settings::{Preferences, Settings};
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

pub(super) fn chooser(
    findings: &Findings,
    settings: &Settings,
    policy: &Policy,
    home: &Home,
) -> Result<Chooser> {
    // Protection is never cut short by a stop.
    let chooser = workflow::chooser(findings, policy, home, &Control::default())?;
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
        self.jobs.cancel(Lane::Overview);
        self.jobs.cancel(Lane::Archives);
        self.forget_photos();
        self.review.is_reopening = false;
        (self.review.screen, self.review.results, self.review.banner) = (Screen::Files, None, None);
        let (home, settings) = (self.home.clone(), self.review.settings.clone());
        let policy = self.review.policy.clone();
        let work = move |job: &Job| {
            let proven = Mutex::new(Vec::<Arc<Listed>>::new());
            let scan = scan::stream(&options, &home, &job.control, &|event| match event {
                ScanEvent::Listed(findings) => {
                    let chooser = chooser(findings, &settings, &policy, &home);
                    let policy = policy.clone();
                    let findings = findings.clone();
                    job.post(move |engine| engine.begin_results(findings, chooser?, &policy));
                }
                ScanEvent::Proven(tree, groups) => {
                    let mut listed: Vec<_> = groups
                        .into_iter()
                        .map(|group| Listed::new(tree, group, 0))
                        .collect();
                    let mut proven = proven.lock().unwrap();
                    listed
                        .iter_mut()
                        .zip(proven.len() as u32..)
                        .for_each(|(listed, arrival)| listed.arrival = arrival);
                    let listed: Vec<_> = listed.into_iter().map(Arc::new).collect();
                    proven.extend_from_slice(&listed);
                    job.post(move |engine| {
                        engine
                            .review
                            .results
                            .iter_mut()
                            .for_each(|results| results.add_groups(&listed));
                        Ok(())
                    });
                }
            })?;
            let in_tree_order = scan
                .findings
                .complete
                .then(|| in_tree_order(proven.into_inner().unwrap()));
            Ok((scan, in_tree_order))
        };
        self.review.scanning = Some(self.jobs.start_with_ending(
            Lane::Scan,
            work,
            |engine, scan| {
                engine.review.scanning = None;
                let (scan::Scan { findings, indexing }, in_tree_order) =
                    scan.inspect_err(|_| engine.review.screen = Screen::Start)?;
                engine.jobs.start(
                    Lane::Index,
                    |_| {
                        indexing.wait();
                        Ok(())
                    },
                    |_, ()| Ok(()),
                );
                engine.end_scan(findings, in_tree_order);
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
        if policy.protects_as(&self.review.policy) {
            Ok(())
        } else {
            self.renew_guards()
        }
    }

    fn end_scan(&mut self, findings: Findings, in_tree_order: Option<Vec<Arc<Listed>>>) {
        if !findings.complete {
            self.tell(
                Tone::Notice,
                "The scan was stopped. These copies are proven, but there may be more.",
            );
        } else if !findings.notes.is_empty() {
            self.tell(Tone::Notice, findings.notes.join(" "));
        }
        if let Some(results) = &mut self.review.results {
            results.finish(findings, in_tree_order);
            if !results.is_touched && self.review.screen == Screen::Files {
                self.review.screen = Screen::Overview;
            }
        }
    }
}
