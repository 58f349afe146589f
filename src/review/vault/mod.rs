//! Choosing the vault, and testing it. Checking and pruning it are jobs of the Drives screen.

mod form;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use form::{TypedKeys, TypedPlace, VaultForm, VaultKind};

use self::form::failure_words;
use super::common::Tone;
use super::jobs::Lane;
use super::part::{Context, Job, Part};
use super::settings;
use crate::error::Result;
use crate::messages::t;
use crate::model::{Control, VaultAddress, VaultKeys};
use crate::store::vault_keys;
use crate::{text, workflow};

const TEST: Lane = Lane::Ordinary("testing the vault");

#[derive(Clone)]
pub enum VaultCommand {
    /// Open the form, with the vault that is in use.
    Open,
    Edit(TypedPlace, TypedKeys),
    /// A folder that was picked for the form.
    SetFolder(PathBuf),
    /// What the form has, or else the vault that is in use.
    Test,
    /// Test what the form has, and save it if it works.
    Use,
    Stop,
    Close,
    GiveUp,
}

#[derive(Clone, Default)]
pub struct VaultSetup {
    pub form: Option<VaultForm>,
    /// Of the last test, until the form changes: that it works, or why not.
    pub verdict: Option<Result<(), String>>,
    pub working: Option<Arc<Control>>,
}

impl Part for VaultSetup {
    type Command = VaultCommand;

    fn handle(&mut self, command: VaultCommand, cx: &mut Context<Self>) -> Result<()> {
        // Whatever is asked, the answer of an earlier test would no longer be the one awaited.
        cx.cancel(TEST);
        self.working = None;
        self.verdict = None;
        match (command, self.form.clone()) {
            (VaultCommand::Open, _) => {
                let place = cx.common.settings.vault.as_ref().map(TypedPlace::of);
                let keys = TypedKeys::default();
                self.form = Some(VaultForm::new(place.unwrap_or_default(), keys, cx.home()));
            }
            (VaultCommand::Edit(place, keys), Some(_)) => {
                self.form = Some(VaultForm::new(place, keys, cx.home()));
            }
            (VaultCommand::SetFolder(folder), Some(form)) => {
                self.form = Some(form.with_folder(folder.into(), cx.home()));
            }
            (VaultCommand::Test, Some(form)) => self.test_form(form, false, cx),
            (VaultCommand::Test, None) => self.test_in_use(cx),
            (VaultCommand::Use, Some(form)) => self.test_form(form, true, cx),
            (VaultCommand::Close, _) => self.form = None,
            (VaultCommand::GiveUp, _) => {
                settings::change(cx, |settings| settings.vault = None);
                cx.common.tell(Tone::Done, || t!("vault-given-up"));
            }
            (VaultCommand::Stop, _) | (_, None) => {}
        }
        Ok(())
    }
}

impl VaultSetup {
    fn test_form(&mut self, form: VaultForm, will_use: bool, cx: &mut Context<Self>) {
        if form.objection.is_some() {
            return;
        }
        if let Some(lack) = form.lack() {
            self.verdict = Some(Err(lack));
            return;
        }
        let keys = form.keys();
        let in_use = cx.common.settings.vault.clone();
        let work = move |job: &Job<_>| {
            let Job { home, control, .. } = job;
            let address = form.place.address(home)?;
            match address.folder() {
                // The one in use is not made again, as its drive may be away.
                Some(folder) if !folder.exists() && in_use.as_ref() != Some(&address) => {
                    workflow::test_new_vault(folder, will_use, home, control)?;
                }
                _ => workflow::test_vault(&address, form.keys().as_ref(), home, control)?,
            }
            Ok(address)
        };
        self.working = Some(cx.start(TEST, work, move |setup, tested, cx| {
            setup.working = None;
            let verdict = match tested {
                Ok(address) if will_use => setup.adopt(address, keys, cx),
                other => other.map(drop),
            };
            setup.verdict = Some(verdict.map_err(|error| failure_words(&error)));
            Ok(())
        }));
    }

    /// The keys come first, so that the settings never name a vault that cannot be opened.
    fn adopt(
        &mut self,
        address: VaultAddress,
        keys: Option<VaultKeys>,
        cx: &mut Context<Self>,
    ) -> Result<()> {
        if let Some(keys) = &keys {
            vault_keys::save(cx.home(), &address, keys)?;
        }
        let place = text::home_path(&address.shown(), &cx.home().folder);
        settings::change(cx, move |settings| settings.vault = Some(address.clone()));
        cx.common
            .tell(Tone::Done, move || t!("vault-adopted", place = &place));
        self.form = None;
        Ok(())
    }

    fn test_in_use(&mut self, cx: &mut Context<Self>) {
        let Some(address) = cx.common.settings.vault.clone() else {
            return;
        };
        cx.common.banner = None;
        let work =
            move |job: &Job<_>| workflow::test_vault(&address, None, &job.home, &job.control);
        self.working = Some(cx.start(TEST, work, |setup, tested, cx| {
            setup.working = None;
            match tested {
                Ok(()) => cx.common.tell(Tone::Done, || t!("vault-works")),
                Err(error) => cx.common.tell(Tone::Failed, move || failure_words(&error)),
            }
            Ok(())
        }));
    }
}
