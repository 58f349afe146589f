//! Keeping the window in step with the settings file, which other windows and editors change too.

use std::path::Path;
use std::sync::Arc;

use super::Tone;
use super::engine::Engine;
use super::results::Stale;
use crate::error::{Error, Result};
use crate::input;
use crate::plan::Policy;
use crate::store::settings::Settings;

impl Engine {
    /// Takes in the file as it is now. While it is in doubt, what was last read stays in view.
    pub fn read_settings(&mut self) -> Result<()> {
        let settings = match Settings::load(&self.home) {
            Ok(settings) => settings,
            Err(error) => return self.hold_changes(error),
        };
        // A change of ours that is still on its way to the file would flicker out.
        if !self.jobs.is_writing() {
            self.show_settings(settings.clone());
        }
        // The list stays in view even so, as the user mends this by filling it again.
        if let Err(error) = Settings::check_none_set_aside(&self.home) {
            self.hold_changes(error)?;
        } else if self.review.settings_fault.take().is_some() {
            self.tell(Tone::Done, "The settings are in order again.");
            self.recover_runs();
        }
        self.take_policy(Policy::of(settings, &self.home, &[]))
    }

    fn hold_changes(&mut self, error: Error) -> Result<()> {
        let Error::Settings(fault) = error else {
            return Err(error);
        };
        self.review.settings_fault = Some(fault);
        Ok(())
    }

    fn take_policy(&mut self, policy: Policy) -> Result<()> {
        if policy == *self.review.policy {
            return Ok(());
        }
        let protects_the_same = policy.protects_as(&self.review.policy);
        let judges_the_same = policy.overrules() == self.review.policy.overrules();
        self.review.policy = Arc::new(policy);
        if let Some(results) = &mut self.review.results {
            results.outdate(Stale::Groups);
        }
        if !judges_the_same {
            self.renew_judge();
        }
        if protects_the_same && judges_the_same {
            return Ok(());
        }
        // They were judged under the old policy.
        self.cancel_confirm();
        self.forget_photos();
        self.forget_folder();
        self.renew_guards()
    }

    /// As `read_settings`, but it answers the click.
    pub fn retry_settings(&mut self) -> Result<()> {
        self.read_settings()?;
        if self.review.settings_fault.is_some() {
            self.tell(Tone::Notice, "The settings still cannot be used.");
        }
        Ok(())
    }

    /// The change holds for now even if it cannot be saved. It is made again on what the file
    /// holds by then, so that another window's changes stay.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + 'static) {
        let mut settings = Settings::clone(&self.review.settings);
        change(&mut settings);
        self.show_settings(settings);
        let home = self.home.clone();
        self.jobs.write(move || Settings::change(&home, change));
    }

    /// Written at once, so that the window never shows a protection that a run would not find.
    pub fn protect(&mut self, folder: &Path, is_protected: bool) -> Result<()> {
        if is_protected {
            let folder = input::existing_folder(folder, &self.home.folder)?;
            Policy::protect(&self.home, &folder, None)?;
        } else {
            Policy::release(&self.home, folder)?;
        }
        self.read_settings()
    }

    pub fn protect_instead(&mut self, lost: &Path, typed: &Path) -> Result<()> {
        let folder = input::existing_folder(typed, &self.home.folder)?;
        Policy::protect(&self.home, &folder, Some(lost))?;
        let shown = crate::text::home_path(&folder, &self.home.folder);
        self.tell(Tone::Done, format!("Now {shown} is protected."));
        self.read_settings()
    }
}
