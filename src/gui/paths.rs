//! Names and paths on screen.

use eframe::egui::Ui;
use eframe::egui::text::{LayoutJob, TextFormat};

use super::legible::legible;
use super::theme::{self, colors};
use crate::model::{DirId, Tree};
use crate::review::Listed;
use crate::text;

pub fn name(name: &std::ffi::OsStr) -> String {
    legible(&text::name(name))
}

/// A file's folder, with the part that differs within its group standing out. Shared parts give way first.
pub fn folder_job(
    ui: &Ui,
    tree: &Tree,
    listed: &Listed,
    dir: DirId,
    whole: &str,
    width: f32,
) -> LayoutJob {
    const SEPARATOR: &str = std::path::MAIN_SEPARATOR_STR;
    let parts: Vec<&str> = whole.split(SEPARATOR).collect();
    let own = tree
        .ancestors(dir)
        .take_while(|&above| Some(above) != listed.common_folder)
        .count()
        .min(parts.len());
    let (head, rest) = parts.split_at(parts.len() - own);
    let (middle, tail) = rest.split_at(own.saturating_sub(listed.common_tail.into()));
    let job = |head: &[&str]| {
        let mut job = LayoutJob::default();
        let mut is_first = true;
        for (parts, stands_out) in [(head, false), (middle, true), (tail, false)] {
            let quiet = TextFormat::simple(theme::regular(theme::BODY), colors(ui).weak);
            let format = if stands_out {
                TextFormat::simple(theme::strong(theme::BODY), colors(ui).text)
            } else {
                quiet.clone()
            };
            if !parts.is_empty() {
                job.append(
                    if std::mem::take(&mut is_first) {
                        ""
                    } else {
                        SEPARATOR
                    },
                    0.0,
                    quiet,
                );
                job.append(&parts.join(SEPARATOR), 0.0, format);
            }
        }
        job
    };
    let full = job(head);
    if head.len() < 3 || ui.painter().layout_job(full.clone()).size().x <= width {
        full
    } else {
        job(&["…", head[head.len() - 1]])
    }
}
