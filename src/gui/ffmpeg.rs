//! Whether ffmpeg was found, how to get it, and a field for its path: in Options, and on a sheet.

use eframe::egui::{Label, RichText, Ui};

use super::path_entry::path_entry;
use super::theme::colors;
use super::view::View;
use super::widgets::{self, Icon, Look, button, field};
use crate::messages::t;
use crate::report::recordings;
use crate::review::{FfmpegCommand, FfmpegStatus, Picking};

/// Whoever brings it into view sends `FfmpegCommand::Check`.
pub(super) fn show(ui: &mut Ui, view: &mut View, typed: &mut String) {
    let status = &view.review.ffmpeg;
    let colors = colors(ui);
    let (icon, ink, words) = match status {
        FfmpegStatus::Unchecked => (Icon::Search, colors.weak, t!("ffmpeg-checking")),
        FfmpegStatus::Runs(path) => (
            Icon::CircleCheck,
            colors.accent,
            t!("ffmpeg-runs", path = view.path(path)),
        ),
        FfmpegStatus::Missing => (Icon::Info, colors.text, t!("ffmpeg-missing")),
        FfmpegStatus::Faulty(why) => (Icon::TriangleAlert, colors.caution, why.clone()),
    };
    ui.horizontal(|ui| {
        widgets::icon(ui, icon, 16.0, ink);
        ui.add(Label::new(RichText::new(words).color(ink)).wrap());
    });
    let is_lacking = matches!(status, FfmpegStatus::Missing | FfmpegStatus::Faulty(_));
    if is_lacking {
        let how = RichText::new(recordings::how_to_get_ffmpeg()).weak();
        ui.add(Label::new(how).wrap().selectable(true));
    }
    let path = field("ffmpeg path", t!("ffmpeg-path"));
    path_entry(ui, view, path, t!("ffmpeg-use"), typed, Picking::Ffmpeg);
    let is_named = view.review.settings.ffmpeg.is_some();
    if !is_lacking && !is_named {
        return;
    }
    ui.horizontal(|ui| {
        if is_lacking
            && button(t!("ffmpeg-look-again"))
                .icon(Icon::RefreshCw)
                .clicked(ui)
        {
            view.send(FfmpegCommand::Check);
        }
        if is_named && button(t!("ffmpeg-forget")).look(Look::Quiet).clicked(ui) {
            view.send(FfmpegCommand::Forget);
        }
    });
}
