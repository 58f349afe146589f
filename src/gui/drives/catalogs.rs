//! A card for each recorded drive, and for each that is plugged in and could be.

use eframe::egui::{Popup, Ui};

use crate::gui::theme::{CONTROL_HEIGHT, colors};
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button, icon_button};
use crate::gui::{menus, tiles};
use crate::messages::t;
use crate::platform::Drive;
use crate::report::places;
use crate::review::{DriveJob, ImportCommand};
use crate::store::catalog::About;
use crate::text;

#[derive(Default)]
pub(crate) struct Catalogs {
    /// The catalogue whose removal waits for a second click.
    forgetting: Option<String>,
}

fn unrecorded(ui: &mut Ui, view: &mut View, drive: &Drive) {
    let name = text::last_name(&drive.point);
    let words = |ui: &mut Ui| {
        widgets::icon(ui, Icon::HardDrive, 34.0, colors(ui).weak);
        widgets::two_lines(ui, &*name, &t!("drives-unrecorded"));
    };
    widgets::split(ui, 38.0, words, |ui| {
        let record = button(t!("drives-record")).named(t!("drives-record-named", name = &*name));
        if record.clicked(ui) {
            view.send(DriveJob::Record(drive.point.clone()));
        }
    });
}

impl Catalogs {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let catalogs = &view.review.drives.catalogs;
        let mut others: Vec<&Drive> = view.review.start.drives.iter().collect();
        others.retain(|it| !it.holds_home && catalogs.iter().all(|about| about.root != it.point));
        tiles::grid(ui, catalogs.len() + others.len(), 2, |ui, at| {
            widgets::card(ui, |ui| match catalogs.get(at) {
                Some(about) => self.catalog(ui, view, about),
                None => unrecorded(ui, view, others[at - catalogs.len()]),
            });
        });
        for why in view.review.drives.broken.iter() {
            widgets::caution(ui, why.to_string());
        }
    }

    fn catalog(&mut self, ui: &mut Ui, view: &mut View, about: &About) {
        let name = &about.name;
        let is_here = view.review.drives.within_reach.contains(name);
        let colors = colors(ui);
        let (icon, ink, state) = if about.is_filter {
            (Icon::Funnel, colors.weak, None)
        } else if is_here {
            (
                Icon::HardDrive,
                colors.accent,
                Some(t!("drives-plugged-in")),
            )
        } else {
            (Icon::HardDrive, colors.weak, Some(t!("drives-away")))
        };
        let place = state.map(|state| [state, view.path(&about.root)].join(widgets::DOT));
        let words = |ui: &mut Ui| {
            widgets::icon(ui, icon, 34.0, ink);
            widgets::two_lines(ui, name, &place.unwrap_or_default());
        };
        widgets::split(ui, 38.0, words, |ui| {
            let more = icon_button(Icon::Ellipsis, t!("drives-more", name = name));
            Popup::menu(&more.show(ui)).show(|ui| self.menu(ui, view, about));
        });
        widgets::weak(ui, text::capitalised(&places::catalog_facts(about)));
        ui.horizontal_wrapped(|ui| {
            ui.set_min_height(CONTROL_HEIGHT);
            if self.forgetting.as_ref() == Some(name) {
                self.confirm_forgetting(ui, view, name);
                return;
            }
            let refresh = button(t!("drives-refresh"))
                .icon(Icon::RotateCw)
                .named(t!("drives-refresh-named", name = name));
            if !about.is_filter && refresh.clicked(ui) {
                view.send(DriveJob::Refresh(name.clone()));
            }
            let bring_in = button(t!("drives-bring-in")).icon(Icon::Download);
            if is_here
                && bring_in
                    .named(t!("drive-bring-in", drive = name))
                    .clicked(ui)
            {
                view.send(ImportCommand::Choose(about.root.clone()));
            }
        });
    }

    fn menu(&mut self, ui: &mut Ui, view: &mut View, about: &About) {
        let export = |as_filter| {
            DriveJob::Export {
                name: about.name.clone(),
                as_filter,
            }
            .into()
        };
        if !about.is_filter {
            menus::entry(ui, view, t!("drives-export"), export(false));
        }
        menus::entry(ui, view, t!("drives-export-filter"), export(true));
        if widgets::menu_entry(ui, t!("drives-forget")) {
            self.forgetting = Some(about.name.clone());
        }
    }

    fn confirm_forgetting(&mut self, ui: &mut Ui, view: &mut View, name: &str) {
        if button(t!("drives-forget-yes"))
            .look(Look::Danger)
            .clicked(ui)
        {
            view.send(DriveJob::Remove(name.to_owned()));
            self.forgetting = None;
        }
        if button(t!("drives-forget-no")).clicked(ui) {
            self.forgetting = None;
        }
    }
}
