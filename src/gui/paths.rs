//! Names and paths on screen.

use std::ffi::OsStr;
use std::path::MAIN_SEPARATOR_STR;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, FontId, Ui};

use super::legible::legible;
use super::theme::{self, colors};
use crate::model::{DirId, Tree};
use crate::review::Listed;
use crate::text;

pub(crate) fn name(name: &OsStr) -> String {
    legible(&text::name(name))
}

/// A file's folder, with the part that differs within its group standing out. Shared parts give way first.
pub(crate) fn folder_job(
    ui: &Ui,
    tree: &Tree,
    listed: &Listed,
    dir: DirId,
    whole: &str,
    width: f32,
) -> LayoutJob {
    let parts: Vec<&str> = whole.split(MAIN_SEPARATOR_STR).collect();
    let own = tree
        .ancestors(dir)
        .take_while(|&above| Some(above) != listed.common_folder)
        .count()
        .min(parts.len());
    let (head, rest) = parts.split_at(parts.len() - own);
    let (middle, tail) = rest.split_at(own.saturating_sub(listed.common_tail.into()));
    let full = with_strong_middle(ui, head, middle, tail);
    if head.len() < 3 || ui.painter().layout_job(full.clone()).size().x <= width {
        return full;
    }
    with_strong_middle(ui, &["…", head[head.len() - 1]], middle, tail)
}

fn with_strong_middle(ui: &Ui, head: &[&str], middle: &[&str], tail: &[&str]) -> LayoutJob {
    let quiet = TextFormat::simple(theme::regular(theme::BODY), colors(ui).weak);
    let strong = TextFormat::simple(theme::strong(theme::BODY), colors(ui).text);
    let mut job = LayoutJob::default();
    let mut separator = "";
    for (parts, format) in [(head, &quiet), (middle, &strong), (tail, &quiet)] {
        if !parts.is_empty() {
            job.append(separator, 0.0, quiet.clone());
            job.append(&parts.join(MAIN_SEPARATOR_STR), 0.0, format.clone());
            separator = MAIN_SEPARATOR_STR;
        }
    }
    job
}

/// Without as many of its first folders as it takes to fit, since the last ones say most.
pub(crate) fn by_its_end(ui: &Ui, path: &str, font: &FontId, width: f32) -> String {
    let mut shown = path.to_owned();
    for (start, _) in path.match_indices(MAIN_SEPARATOR_STR) {
        let galley = ui
            .painter()
            .layout_no_wrap(shown.clone(), font.clone(), Color32::PLACEHOLDER);
        if galley.size().x <= width {
            break;
        }
        shown = format!("…{}", &path[start..]);
    }
    shown
}

/// With its middle left out, if it has more characters than this.
pub(crate) fn shortened(name: &str, longest: usize) -> String {
    let length = name.chars().count();
    if length <= longest {
        return name.to_owned();
    }
    let half = longest / 2;
    let head: String = name.chars().take(half).collect();
    let tail: String = name.chars().skip(length - half).collect();
    format!("{head}…{tail}")
}
