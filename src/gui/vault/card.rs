//! The vault's card on the Drives screen.

use eframe::egui::{Label, Ui};

use crate::gui::theme::{CONTROL_HEIGHT, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button, field};
use crate::messages::t;
use crate::model::VaultAddress;
use crate::review::{DriveJob, VaultCommand};
use crate::workflow::Destination;

#[derive(Default)]
pub(crate) struct Card {
    is_pruning: bool,
    age_to_prune: String,
}

impl Card {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        widgets::card(ui, |ui| match &view.review.settings.vault {
            Some(vault) => self.in_use(ui, view, vault),
            None => offer(ui, view),
        });
    }

    fn in_use(&mut self, ui: &mut Ui, view: &mut View, vault: &VaultAddress) {
        let title = t!("vault-in-use", place = view.path(&vault.shown()));
        let detail = match Destination::of(vault) {
            Some(destination) => t!("vault-in-use-remote", host = destination.host),
            None => t!("vault-in-use-folder"),
        };
        ui.horizontal(|ui| {
            widgets::icon(ui, Icon::ShieldCheck, 34.0, colors(ui).accent);
            widgets::two_lines(ui, title, &detail);
        });
        let setup = &view.review.vault;
        if setup.working.is_some() && setup.form.is_none() {
            return super::form::testing(ui, view, CONTROL_HEIGHT);
        }
        ui.horizontal_wrapped(|ui| self.buttons(ui, view));
        if self.is_pruning {
            let age = field("age to prune", t!("vault-prune-field")).hint(t!("vault-prune-hint"));
            if let Some(age) = age.entry(ui, &mut self.age_to_prune, t!("vault-prune-look")) {
                view.send(DriveJob::PlanPruning(age));
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, view: &mut View) {
        if button(t!("vault-test")).clicked(ui) {
            view.send(VaultCommand::Test);
        }
        if button(t!("vault-verify")).clicked(ui) {
            view.send(DriveJob::VerifyVault);
        }
        let prune = button(t!("vault-prune")).icon(widgets::chevron(self.is_pruning));
        if prune.clicked(ui) {
            self.is_pruning = !self.is_pruning;
        }
        if button(t!("vault-change")).clicked(ui) {
            view.send(VaultCommand::Open);
        }
        if button(t!("vault-give-up")).look(Look::Quiet).clicked(ui) {
            view.send(VaultCommand::GiveUp);
        }
    }
}

fn offer(ui: &mut Ui, view: &mut View) {
    let words = |ui: &mut Ui| {
        widgets::icon(ui, Icon::ShieldCheck, 34.0, colors(ui).accent);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.add(Label::new(widgets::strong(t!("vault-offer"))).wrap());
            widgets::weak(ui, t!("vault-offer-detail"));
        });
    };
    widgets::split(ui, 38.0, words, |ui| {
        if button(t!("vault-set-up")).clicked(ui) {
            view.send(VaultCommand::Open);
        }
    });
}
