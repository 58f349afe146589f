//! Keeping the window in step with the settings file, which other windows and editors change too.

use std::path::PathBuf;
use std::sync::Arc;

use super::common::Tone;
use super::news::News;
use super::part::{Context, Part};
use crate::error::{Error, Result};
use crate::messages::{Language, t};
use crate::model::Overrule;
use crate::plan::{Policy, Rule};
use crate::store::settings::{Preferences, Settings};
use crate::{input, text};

/// Paths are as they were typed, dropped or picked.
#[derive(Clone, Debug)]
pub enum SettingsCommand {
    /// Take in what others have changed.
    Read,
    /// The same, but it answers the click.
    Retry,
    SetPreferences(Preferences),
    /// It is spoken already, and is to be remembered. None follows the system.
    SetLanguage(Option<Language>),
    Protect(PathBuf, bool),
    /// A protected folder that cannot be found, and where it is now.
    ProtectInstead(PathBuf, PathBuf),
    /// What the copies in a folder are, whatever the evidence. None goes back to that.
    Overrule(PathBuf, Option<Overrule>),
    /// Show the groups that were marked as intentional again.
    ForgetIntentional,
}

/// What it reads is common to all parts, so it has no state of its own.
#[derive(Clone, Default)]
pub struct SettingsFile;

impl Part for SettingsFile {
    type Command = SettingsCommand;

    /// The policy is written at once, so that the window never shows one that a run would not find.
    fn handle(&mut self, command: SettingsCommand, cx: &mut Context<Self>) -> Result<()> {
        let home = cx.home();
        match command {
            SettingsCommand::Read => {}
            SettingsCommand::Retry => return retry(cx),
            SettingsCommand::SetPreferences(new) => return set_preferences(new, cx),
            SettingsCommand::SetLanguage(language) => {
                change(cx, move |settings| {
                    settings.language = language.map(|it| it.code().to_owned());
                });
                if let Some(banner) = &mut cx.common.banner {
                    banner.reword();
                }
                return Ok(());
            }
            SettingsCommand::Protect(typed, true) => {
                let folder = input::existing_folder(&typed, &home.folder)?;
                Policy::protect(home, &folder, None)?;
            }
            SettingsCommand::Protect(folder, false) => Policy::release(home, &folder)?,
            SettingsCommand::ProtectInstead(lost, typed) => {
                let folder = input::existing_folder(&typed, &home.folder)?;
                Policy::protect(home, &folder, Some(&lost))?;
                let shown = text::home_path(&folder, &home.folder);
                cx.common.tell(Tone::Done, move || {
                    t!("review-now-protected", folder = &shown)
                });
            }
            SettingsCommand::Overrule(folder, verdict) => overrule(folder, verdict, cx)?,
            SettingsCommand::ForgetIntentional => {
                Settings::change(home, |settings| settings.intentional = Default::default())?;
            }
        }
        read(cx)
    }
}

fn retry(cx: &mut Context<SettingsFile>) -> Result<()> {
    read(cx)?;
    if cx.common.settings_fault.is_some() {
        cx.common
            .tell(Tone::Notice, || t!("review-settings-still-unusable"));
    }
    Ok(())
}

fn set_preferences(new: Preferences, cx: &mut Context<SettingsFile>) -> Result<()> {
    let old = cx.common.settings.preferences.clone();
    for rule in &new.keep_rules {
        if !old.keep_rules.contains(rule) {
            Rule::parse(rule, &cx.home().folder)?;
        }
    }
    change(cx, move |settings| {
        settings.preferences.take_changes(&old, &new)
    });
    Ok(())
}

fn overrule(
    mut folder: PathBuf,
    verdict: Option<Overrule>,
    cx: &mut Context<SettingsFile>,
) -> Result<()> {
    let home = cx.home();
    // One that is taken back may be gone by now.
    if verdict.is_some() {
        folder = input::existing_folder(&folder, &home.folder)?;
    }
    Policy::overrule(home, &folder, verdict)?;
    let shown = text::home_path(&folder, &home.folder);
    let notice = move || match verdict {
        Some(_) => t!("review-overrule-noted", folder = &shown),
        None => t!("review-overrule-taken-back", folder = &shown),
    };
    cx.common.tell(Tone::Done, notice);
    Ok(())
}

/// Takes in the file as it is now. While it is in doubt, what was last read stays in view.
pub(super) fn read(cx: &mut Context<impl Part>) -> Result<()> {
    let settings = match Settings::load(cx.home()) {
        Ok(settings) => settings,
        Err(error) => return hold_changes(error, cx),
    };
    // A change of ours that is still on its way to the file would flicker out.
    if !cx.is_writing() {
        show(settings.clone(), cx);
    }
    // The list stays in view even so, as the user mends this by filling it again.
    if let Err(error) = Settings::check_none_set_aside(cx.home()) {
        hold_changes(error, cx)?;
    } else if cx.common.settings_fault.take().is_some() {
        cx.common.tell(Tone::Done, || t!("review-settings-mended"));
        cx.announce(News::SettingsMended);
    }
    take_policy(Policy::of(settings, cx.home(), &[]), cx);
    Ok(())
}

/// The change holds for now even if it cannot be saved. It is made again on what the file holds by
/// then, so that another window's changes stay.
pub(super) fn change(cx: &mut Context<impl Part>, edit: impl Fn(&mut Settings) + Send + 'static) {
    let mut settings = Settings::clone(&cx.common.settings);
    edit(&mut settings);
    show(settings, cx);
    cx.write(move |home| Settings::change(home, edit));
}

fn show(settings: Settings, cx: &mut Context<impl Part>) {
    let old = std::mem::replace(&mut cx.common.settings, Arc::new(settings));
    cx.announce(News::SettingsChanged { old });
}

fn hold_changes(error: Error, cx: &mut Context<impl Part>) -> Result<()> {
    let Error::Settings(fault) = error else {
        return Err(error);
    };
    cx.common.settings_fault = Some(fault);
    Ok(())
}

fn take_policy(policy: Policy, cx: &mut Context<impl Part>) {
    let old = cx.common.policy.clone();
    if policy == *old {
        return;
    }
    if !policy.protects_as(&old) || policy.overrules() != old.overrules() {
        cx.announce(News::VerdictsVoid);
    }
    cx.common.policy = Arc::new(policy);
    cx.announce(News::PolicyChanged { old });
}
