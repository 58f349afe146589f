//! The dialog that takes a vault's address and its keys.

use eframe::egui::{Key, Label, Ui};

use crate::gui::theme::colors;
use crate::gui::tiles;
use crate::gui::view::View;
use crate::gui::widgets::{self, Field, Icon, Look, button, field, icon_button};
use crate::messages::t;
use crate::model::Secret;
use crate::review::{
    DesktopCommand, Picking, TypedKeys, TypedPlace, VaultCommand, VaultForm, VaultKind,
};
use crate::workflow::KeySource;

const WIDTH: f32 = 700.0;
/// The dialog's own, its heading, its verdict and its buttons, and what is left of the window.
const BESIDE_FIELDS: f32 = 200.0;
const BUTTON_HEIGHT: f32 = 36.0;

/// What is being typed, which a snapshot may lag behind. It is dropped when the dialog closes.
#[derive(Default)]
pub(crate) struct Form {
    place: Option<TypedPlace>,
    token: String,
    key_id: String,
    secret_key: String,
}

impl Form {
    /// `is_current` says that the snapshot reflects every command so far.
    pub(crate) fn show(&mut self, ui: &Ui, view: &mut View, is_current: bool) {
        let setup = &view.review.vault;
        let Some(form) = &setup.form else {
            *self = Self::default();
            return;
        };
        let is_new = self.place.is_none();
        let draft = self.place.take().filter(|_| !is_current);
        let mut place = draft.unwrap_or_else(|| form.place.clone());
        let before = (place.clone(), self.keys());
        let room = ui.ctx().content_rect().height() - BESIDE_FIELDS;
        let wants_to_close = widgets::dialog(ui, "vault", WIDTH, |ui| {
            ui.spacing_mut().item_spacing.y = 10.0;
            widgets::heading(ui, t!("vault-title"));
            let mut is_entered = false;
            widgets::scroll_area(room).show(ui, |ui| {
                widgets::weak(ui, t!("vault-explanation"));
                is_entered = address(ui, view, &mut place, is_new);
                self.fields(ui, form, &mut place);
                if let Some(destination) = &form.destination {
                    let headline = t!("vault-will-leave", host = &destination.host);
                    super::leaving(ui, headline, destination);
                }
            });
            if (&place, &self.keys()) != (&before.0, &before.1) {
                view.send(VaultCommand::Edit(place.clone(), self.keys()));
            }
            // No connection is made before the word on where the files go has been drawn.
            let is_ready = place == form.place
                && !place.address.is_empty()
                && form.objection.is_none()
                && setup.working.is_none();
            if is_entered && !place.address.is_empty() && place.kind() == VaultKind::Folder {
                view.send(VaultCommand::Use);
            }
            verdict(ui, view, form);
            buttons(ui, view, is_ready);
        });
        self.place = Some(place);
        if wants_to_close {
            view.send(VaultCommand::Close);
        }
    }

    fn keys(&self) -> TypedKeys {
        TypedKeys {
            token: Secret::new(&self.token),
            key_id: Secret::new(&self.key_id),
            secret_key: Secret::new(&self.secret_key),
        }
    }

    fn fields(&mut self, ui: &mut Ui, form: &VaultForm, place: &mut TypedPlace) {
        match place.kind() {
            VaultKind::Folder => examples(ui),
            VaultKind::Server => {
                let hint = match form.key_source {
                    Some(KeySource::Environment) => t!("vault-token-from-environment"),
                    Some(KeySource::Saved) => t!("vault-token-saved"),
                    _ => t!("vault-token-hint"),
                };
                let token = field("vault token", t!("vault-token")).masked();
                labelled(ui, token.hint(hint), &mut self.token);
            }
            VaultKind::Bucket => tiles::grid(ui, 4, 2, |ui, at| match at {
                0 => labelled(ui, endpoint(form), &mut place.store.endpoint),
                1 => labelled(ui, region(form), &mut place.store.region),
                2 => labelled(ui, key_id(form), &mut self.key_id),
                _ => labelled(ui, secret_key(form), &mut self.secret_key),
            }),
        }
    }
}

/// Says whether Enter was pressed in it.
fn address(ui: &mut Ui, view: &mut View, place: &mut TypedPlace, takes_focus: bool) -> bool {
    let name = t!("vault-address");
    let mut is_entered = false;
    ui.horizontal_top(|ui| {
        let picker = icon_button(Icon::FolderOpen, t!("vault-choose-folder"));
        if picker.look(Look::Plain).clicked(ui) {
            view.send(DesktopCommand::Pick(Picking::Vault));
        }
        let mut text = place.address.to_string_lossy().into_owned();
        let width = ui.available_width();
        let response = field("vault address", name)
            .leads()
            .show(ui, &mut text, width);
        if response.changed() {
            place.address = text.into();
        }
        if takes_focus {
            response.request_focus();
        }
        is_entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    });
    is_entered
}

fn examples(ui: &mut Ui) {
    let kinds = [
        (Icon::HardDrive, t!("vault-example-folder")),
        (Icon::Server, t!("vault-example-server")),
        (Icon::Cloud, t!("vault-example-bucket")),
    ];
    for (icon, words) in kinds {
        ui.horizontal_top(|ui| {
            widgets::icon(ui, icon, 16.0, colors(ui).weak);
            widgets::weak(ui, words);
        });
    }
}

fn labelled(ui: &mut Ui, field: Field, text: &mut String) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(&field.name);
        let width = ui.available_width();
        field.show(ui, text, width);
    });
}

fn endpoint(form: &VaultForm) -> Field {
    let hint = if form.endpoint_is_in_environment {
        t!("vault-from-environment")
    } else {
        t!("vault-endpoint-hint")
    };
    field("vault endpoint", t!("vault-endpoint")).hint(hint)
}

fn region(form: &VaultForm) -> Field {
    let hint = if form.region_is_in_environment {
        t!("vault-from-environment")
    } else {
        t!("vault-region-hint")
    };
    field("vault region", t!("vault-region")).hint(hint)
}

fn key_id(form: &VaultForm) -> Field {
    field("vault key id", t!("vault-key-id")).hint(key_hint(form))
}

fn secret_key(form: &VaultForm) -> Field {
    let field = field("vault secret key", t!("vault-secret-key"));
    field.masked().hint(key_hint(form))
}

fn key_hint(form: &VaultForm) -> String {
    match form.key_source {
        Some(KeySource::Environment) => t!("vault-from-environment"),
        Some(KeySource::Saved) => t!("vault-key-saved"),
        _ => t!("vault-key-hint"),
    }
}

/// Its line is there even while it is empty, so that the buttons stay where they are.
fn verdict(ui: &mut Ui, view: &mut View, form: &VaultForm) {
    const HEIGHT: f32 = 36.0;
    let setup = &view.review.vault;
    if setup.working.is_some() {
        return testing(ui, view, HEIGHT);
    }
    ui.vertical(|ui| {
        ui.set_min_height(HEIGHT);
        match (&form.objection, &setup.verdict) {
            (Some(why), _) | (None, Some(Err(why))) => widgets::caution(ui, why),
            (None, Some(Ok(()))) => {
                ui.horizontal_top(|ui| {
                    widgets::icon(ui, Icon::CircleCheck, 16.0, colors(ui).accent);
                    ui.add(Label::new(widgets::strong(t!("vault-works"))).wrap());
                });
            }
            (None, None) => {}
        }
    });
}

pub(super) fn testing(ui: &mut Ui, view: &mut View, height: f32) {
    let progress = |ui: &mut Ui| {
        ui.label(t!("vault-testing"));
        widgets::progress_bar(ui, None);
    };
    widgets::split(ui, height, progress, |ui| {
        if button(t!("button-stop")).icon(Icon::Square).clicked(ui) {
            view.send(VaultCommand::Stop);
        }
    });
}

fn buttons(ui: &mut Ui, view: &mut View, is_ready: bool) {
    let button = |label| button(label).height(BUTTON_HEIGHT);
    widgets::from_right(ui, BUTTON_HEIGHT, |ui| {
        let buttons = [
            button(t!("button-cancel")),
            button(t!("vault-test")).enabled(is_ready),
            button(t!("vault-use"))
                .look(Look::Primary)
                .enabled(is_ready),
        ];
        let [cancels, tests, uses] = widgets::in_reading_order(ui, buttons);
        if cancels {
            view.send(VaultCommand::Close);
        } else if tests {
            view.send(VaultCommand::Test);
        } else if uses {
            view.send(VaultCommand::Use);
        }
    });
}
