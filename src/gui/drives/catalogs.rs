//! The list of catalogues, and the two ways to add one.

use eframe::egui::{Popup, Ui};

use super::path_entry;
use crate::gui::menus;
use crate::gui::theme::colors;
use crate::gui::view::View;
use crate::gui::widgets::{self, Icon, Look, button, field, icon_button};
use crate::messages::t;
use crate::report::places;
use crate::review::{DriveJob, Picking};
use crate::store::catalog::About;
use crate::text;

#[derive(Default)]
pub(crate) struct Catalogs {
    drive_to_record: String,
    file_to_import: String,
    /// The catalogue whose removal waits for a second click.
    forgetting: Option<String>,
}

impl Catalogs {
    pub(crate) fn show(&mut self, ui: &mut Ui, view: &mut View) {
        let drives = &view.review.drives;
        for about in drives.catalogs.iter() {
            ui.push_id(&about.name, |ui| self.catalog(ui, view, about));
            ui.separator();
        }
        for why in drives.broken.iter() {
            widgets::caution(ui, why.to_string());
        }
        ui.columns_const(|[left, right]| {
            let drive =
                field("drive to record", t!("drives-record-field")).hint(t!("drives-record-hint"));
            path_entry(
                left,
                view,
                drive,
                t!("drives-record"),
                &mut self.drive_to_record,
                Picking::DriveToRecord,
            );
            let file = field("catalogue to import", t!("drives-import-field"))
                .hint(t!("drives-import-hint"));
            path_entry(
                right,
                view,
                file,
                t!("drives-import"),
                &mut self.file_to_import,
                Picking::CatalogToImport,
            );
        });
    }

    fn catalog(&mut self, ui: &mut Ui, view: &mut View, about: &About) {
        let name = &about.name;
        let mut facts = vec![text::capitalised(&places::catalog_facts(about))];
        if !about.is_filter {
            facts.push(view.path(&about.root));
        }
        let words = |ui: &mut Ui| {
            let icon = if about.is_filter {
                Icon::Funnel
            } else {
                Icon::HardDrive
            };
            widgets::icon(ui, icon, 22.0, colors(ui).accent);
            widgets::two_lines(ui, name, &facts.join(widgets::DOT));
        };
        widgets::split(ui, 40.0, words, |ui| {
            if self.forgetting.as_ref() == Some(name) {
                self.confirm_forgetting(ui, view, name);
                return;
            }
            let more = icon_button(Icon::Ellipsis, t!("drives-more", name = name));
            Popup::menu(&more.show(ui)).show(|ui| self.menu(ui, view, about));
            let refresh = button(t!("drives-refresh"))
                .icon(Icon::RotateCw)
                .named(t!("drives-refresh-named", name = name));
            if !about.is_filter && refresh.clicked(ui) {
                view.send(DriveJob::Refresh(name.clone()));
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
        if ui.button(t!("drives-forget")).clicked() {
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
