//! The results as a part: their commands, and keeping them in step with the scan, the settings and
//! the runs.

use std::collections::HashMap;
use std::sync::Arc;

use super::marking::{MarkCommand, nothing_to_tick};
use super::table::TableCommand;
use super::{Carried, Filter, Listed, Results, Stale, judging};
use crate::apply::Report;
use crate::error::Result;
use crate::judge::Judge;
use crate::messages::{self, t};
use crate::model::{FileId, Findings, Outcome, Skip};
use crate::plan::{Chooser, Policy, Revision};
use crate::review::common::Tone;
use crate::review::news::News;
use crate::review::part::{Context, InReview, Needs, Part, Services};
use crate::review::{Command, Review, settings};
use crate::store::settings::Settings;
use crate::workflow;

#[derive(Clone)]
pub enum ResultsCommand {
    Table(TableCommand),
    Mark(MarkCommand),
    /// Hide the group of this file until it gains a member.
    MarkIntentional(FileId),
    /// What was decided on a confirmation. With `ticks`, that was one of the table's ticks.
    Revise {
        revision: Arc<Revision>,
        ticks: bool,
    },
    Take(Delivery),
}

/// What a scan or the saved review brings.
#[derive(Clone)]
pub enum Delivery {
    Results {
        results: Box<Results>,
        judged_under: Arc<Policy>,
    },
    Groups(Vec<Arc<Listed>>),
    ScanEnded(Box<ScanEnd>),
    ScanFailed,
}

#[derive(Clone)]
pub struct ScanEnd {
    pub findings: Findings,
    /// All the groups, unless the scan was stopped.
    pub in_tree_order: Option<Vec<Arc<Listed>>>,
    /// It knows all the groups.
    pub judge: Option<Judge>,
    pub judged_under: Arc<Policy>,
    pub carried: Carried,
    pub occasion: Occasion,
}

/// Why a scan was made.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Occasion {
    #[default]
    Asked,
    /// Only the groups with a new copy are to be shown.
    WhatIsNew,
    /// Nobody asked for it, so the screen and the banner stay.
    AfterUndo,
}

impl From<ResultsCommand> for Command {
    fn from(command: ResultsCommand) -> Self {
        Self::Results(command)
    }
}

impl From<TableCommand> for Command {
    fn from(command: TableCommand) -> Self {
        Self::Results(ResultsCommand::Table(command))
    }
}

impl From<MarkCommand> for Command {
    fn from(command: MarkCommand) -> Self {
        Self::Results(ResultsCommand::Mark(command))
    }
}

impl From<Delivery> for Command {
    fn from(delivery: Delivery) -> Self {
        Self::Results(ResultsCommand::Take(delivery))
    }
}

impl InReview for Option<Results> {
    fn with_context<'a>(
        review: &'a mut Review,
        services: &'a mut Services,
    ) -> (&'a mut Self, Context<'a, Self>) {
        (
            &mut review.results,
            Context::new(&mut review.common, None, services),
        )
    }
}

impl Part for Option<Results> {
    type Command = ResultsCommand;

    fn handle(&mut self, command: ResultsCommand, cx: &mut Context<Self>) -> Result<()> {
        if let ResultsCommand::Take(Delivery::Results {
            results,
            judged_under,
        }) = command
        {
            let results = self.insert(*results);
            if !results.is_growing {
                cx.announce(News::GroupsComplete);
            }
            return judging::catch_up(results, &judged_under, cx);
        }
        let Some(results) = self else {
            return Ok(());
        };
        match command {
            ResultsCommand::Table(command) => results.steer(command),
            ResultsCommand::Mark(command) => {
                let matching = results.matching(&cx.common.settings);
                if let Some(marking) = results.mark(command, matching) {
                    cx.common
                        .tell(Tone::Notice, move || nothing_to_tick(marking));
                }
            }
            ResultsCommand::MarkIntentional(file) => mark_intentional(results, file, cx)?,
            ResultsCommand::Revise { revision, ticks } => results.revise(&revision, ticks),
            ResultsCommand::Take(Delivery::Groups(groups)) => results.add_groups(&groups),
            ResultsCommand::Take(Delivery::ScanEnded(end)) => end_scan(results, *end, cx),
            ResultsCommand::Take(Delivery::ScanFailed) => results.is_growing = false,
            ResultsCommand::Take(Delivery::Results { .. }) => unreachable!("it is taken above"),
        }
        Ok(())
    }

    fn needs(command: &ResultsCommand) -> Needs {
        match command {
            ResultsCommand::Mark(_) => Needs::Verdicts,
            _ => Needs::Nothing,
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Context<Self>) -> Result<()> {
        let Some(results) = self else {
            return Ok(());
        };
        match news {
            News::ScanBegan => {
                judging::cancel(cx);
                *self = None;
            }
            News::SettingsChanged { old } => follow_preferences(results, old, cx),
            News::PolicyChanged { old } => {
                results.outdate(Stale::Groups);
                judging::catch_up(results, old, cx)?;
            }
            News::FilesChanged { report, was_undo } => note_outcomes(results, report, *was_undo),
            _ => {}
        }
        Ok(())
    }
}

fn end_scan(results: &mut Results, end: ScanEnd, cx: &mut Context<Option<Results>>) {
    results.is_growing = false;
    results.findings = Arc::new(end.findings);
    if let Some(groups) = end.in_tree_order {
        results.proven = Arc::new(groups);
        results.outdate(Stale::Groups);
    }
    if !results.is_touched {
        results.table.sort_by_savings();
    }
    let is_overruled = end.judged_under.overrules() != cx.common.policy.overrules();
    if is_overruled || results.waiting_for_judge.is_some() {
        judging::renew_judge(results, cx);
    } else if let Some(judge) = end.judge {
        results.set_chooser(Chooser::clone(&results.chooser).with_judge(judge));
    }
    let ticks = results.take_over(&end.carried, results.matching(&cx.common.settings));
    results.outdate(Stale::Groups);
    if end.occasion == Occasion::WhatIsNew && results.new_copies.is_some() {
        results.table.set_filter(Filter {
            is_only_new: true,
            ..results.table.filter.clone()
        });
    }
    if results.findings.complete {
        tell_what_was_carried(&end.carried, ticks, end.occasion, cx);
    }
    cx.announce(News::GroupsComplete);
}

/// After whatever the scan itself had to say. The table that shows only what is new says so itself.
fn tell_what_was_carried(
    carried: &Carried,
    ticks: usize,
    occasion: Occasion,
    cx: &mut Context<Option<Results>>,
) {
    let new = carried.new.clone().filter(|_| occasion == Occasion::Asked);
    let lost = carried.ticks_before.saturating_sub(ticks);
    if new.is_none() && ticks == 0 && lost == 0 {
        return;
    }
    let say = move || {
        let mut sentences = Vec::new();
        if let Some(new) = &new {
            let date = messages::date(new.since);
            sentences.push(t!("new-copies", count = new.files.len(), date = date));
        }
        if ticks > 0 {
            sentences.push(t!("new-ticks-kept", count = ticks));
        }
        if lost > 0 {
            sentences.push(t!("new-ticks-lost", count = lost));
        }
        sentences.join(" ")
    };
    match &mut cx.common.banner {
        Some(banner) => banner.add(say),
        None if lost > 0 => cx.common.tell(Tone::Notice, say),
        None => cx.common.tell(Tone::Done, say),
    }
}

fn follow_preferences(results: &mut Results, old: &Settings, cx: &Context<Option<Results>>) {
    let new = &cx.common.settings;
    if new.preferences.keep_rules != old.preferences.keep_rules {
        let rules = workflow::keep_rules(&new.preferences, cx.home());
        results.set_chooser(Chooser::clone(&results.chooser).with_rules(rules));
        results.mark_again(results.matching(new));
    }
    if new.preferences.matching != old.preferences.matching {
        results.outdate(Stale::Groups);
    }
}

fn mark_intentional(
    results: &mut Results,
    file: FileId,
    cx: &mut Context<Option<Results>>,
) -> Result<()> {
    let mut groups = results.groups.iter().map(|listed| &listed.group);
    let Some(group) = groups.find(|group| group.files().contains(&file)) else {
        return Ok(());
    };
    let tree = &results.findings.tree;
    Settings::change(cx.home(), |settings| settings.intentional.add(tree, group))?;
    Arc::make_mut(&mut results.marks).set(group.files(), false);
    Arc::make_mut(&mut results.choices).forget(group.files());
    settings::read(cx)
}

/// Rows that were dealt with leave the table, and skipped ones stay with their reason.
fn note_outcomes(results: &mut Results, report: &Report, was_undo: bool) {
    results.walk = None;
    results.is_overtaken = was_undo && is_of_an_earlier_run(results, report);
    let done = report
        .outcomes
        .iter()
        .filter(|outcome| outcome.result.is_ok() && !outcome.operation.is_on_folder());
    results.set_resolved(done.map(|outcome| outcome.path.as_path()), !was_undo);

    let mut skips = HashMap::new();
    if !was_undo {
        let files = results
            .tree()
            .find_files(report.skipped().map(|(path, _)| path));
        for (file, (_, skip)) in files.into_iter().zip(report.skipped()) {
            if let Some(file) = file
                && *skip != Skip::Stopped
            {
                skips.insert(file, skip.clone());
            }
        }
    }
    results.skips = Arc::new(skips);
}

/// Whether an undo takes back, within the scanned folders, a run that the scan came after.
fn is_of_an_earlier_run(results: &Results, undo: &Report) -> bool {
    let roots = results.roots();
    let mut undone: Vec<&Outcome> = undo.outcomes.iter().collect();
    undone.retain(|it| it.result.is_ok() && !it.operation.is_on_folder());
    undone.retain(|it| roots.iter().any(|root| it.path.starts_with(root)));
    let paths = undone.iter().map(|it| it.path.as_path());
    let files = results.tree().find_files(paths);
    let mut is_earlier = false;
    for (outcome, file) in undone.iter().zip(files) {
        if file.is_some_and(|file| results.resolved.contains(file)) {
            return false;
        }
        // A file that was made and taken out again between two scans was never seen.
        is_earlier |= file.is_some() || !outcome.operation.makes_file();
    }
    is_earlier
}
