//! Reads what a frame has painted in the pseudo-language, for words that are in no message and controls that do not fit.

use std::collections::BTreeSet;
use std::path::Path;

use eframe::egui::epaint::TextShape;
use eframe::egui::{FontFamily, Rect, Role, Shape};
use egui_kittest::Harness;
use egui_kittest::kittest::NodeT;
use twinfold::gui::theme::HEADING;

/// While it is set, every window of this process is in the pseudo-language, and is proofread after each step.
pub const PSEUDO_VARIABLE: &str = "TWINFOLD_TEST_PSEUDO";

/// The names of digests and formats, and the words of the locale's dates.
const NOT_IN_MESSAGES: &str =
    "BLAKE3 SHA SHA1 SHA256 SHA512 HEIC JPEG AM PM Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";

#[derive(Default)]
pub struct Proofreader {
    allowed: BTreeSet<String>,
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric())
}

impl Proofreader {
    /// For what the user has named or typed.
    pub fn allow(&mut self, text: &str) {
        self.allowed.extend(words(text).map(str::to_owned));
    }

    /// But for Twinfold's own files, whose names could hide a stray word.
    pub fn allow_names_below(&mut self, folder: &Path) {
        self.allow(&folder.file_name().unwrap().to_string_lossy());
        // The window names the machine's drives.
        for mount in twinfold::platform::mounts() {
            if ["/media", "/run/media", "/mnt"]
                .iter()
                .any(|it| mount.point.starts_with(it))
            {
                self.allow(&mount.point.to_string_lossy());
            }
        }
        for path in crate::world::walk(folder) {
            let path = path.strip_prefix(folder).unwrap();
            if !path
                .iter()
                .any(|name| name == "twinfold" || name == "Trash")
            {
                self.allow(&path.to_string_lossy());
            }
        }
    }

    pub fn faults<State>(&self, harness: &Harness<State>) -> Vec<String> {
        let mut faults = Vec::new();
        for painted in &harness.output().shapes {
            let Shape::Text(shape) = &painted.shape else {
                continue;
            };
            let Some(section) = shape.galley.job.sections.first() else {
                continue;
            };
            // Digests, the contents of files, and the log.
            if section.format.font_id.family == FontFamily::Monospace {
                continue;
            }
            let text = shape.galley.text();
            if let Some(word) = self.stray_word(text) {
                faults.push(format!("stray {word:?} in {text:?}"));
            }
            // A file's name may be cut, and what scrolls is cut above and below.
            let is_translated = text.contains(['á', 'é', 'í', 'ó', 'ú']);
            if is_translated && is_clipped(harness, painted.clip_rect, shape) {
                faults.push(format!("clipped {text:?}"));
            }
        }
        faults
    }

    fn stray_word(&self, text: &str) -> Option<String> {
        // A path by itself, perhaps of a file that was gone before this window opened.
        if text.starts_with("~/") && !text.contains(['(', ':', ',']) {
            return None;
        }
        // A name with its middle left out.
        if text.trim_end_matches('…').contains('…') && !text.contains(['á', 'é', 'í', 'ó', 'ú'])
        {
            return None;
        }
        let text = without_words_of_others(text);
        let is_path = |part: &str| part.contains('/');
        let parts = text.split_whitespace().filter(|part| !is_path(part));
        let is_stray = |word: &&str| {
            let is_digest = word.len() >= 16 && word.chars().all(|c| c.is_ascii_hexdigit());
            let is_key = word.len() == 1 && text.ends_with(&format!("+{word}"));
            word.contains(|c| "aeiouAEIOU".contains(c))
                && !is_digest
                && !is_key
                && !self.allowed.contains(*word)
                && !words(NOT_IN_MESSAGES).any(|it| it == *word)
        };
        parts.flat_map(words).find(is_stray).map(str::to_owned)
    }
}

/// Only a heading or a control's name counts.
pub fn is_clipped<State>(harness: &Harness<State>, clip: Rect, shape: &TextShape) -> bool {
    let room = clip.intersect(harness.ctx.content_rect()).expand(0.5);
    let rect = shape.galley.rect.translate(shape.pos.to_vec2());
    let is_cut = shape.galley.elided || rect.left() < room.left() || rect.right() > room.right();
    let section = shape.galley.job.sections.first();
    let is_heading = section.is_some_and(|it| it.format.font_id.size >= HEADING);
    is_cut && (is_heading || names_a_control(harness, shape.galley.text()))
}

/// The words of the system and of libraries pass through as they are, and so does a number's exponent.
fn without_words_of_others(text: &str) -> String {
    static ERRORS: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
        let mut patterns = vec![
            r"[a-z ]+ at line \d+ column \d+".to_owned(),
            "The image format could not be determined".to_owned(),
            r"\de-\d".to_owned(),
        ];
        for code in 1..134 {
            let message = std::io::Error::from_raw_os_error(code).to_string();
            patterns.push(regex::escape(message.split(" (os error").next().unwrap()));
        }
        regex::Regex::new(&patterns.join("|")).unwrap()
    });
    ERRORS.replace_all(text, "").into_owned()
}

/// Tabs and column titles are buttons too.
fn names_a_control<State>(harness: &Harness<State>, text: &str) -> bool {
    let text = text.to_lowercase();
    harness.root().children_recursive().any(|node| {
        let node = node.accesskit_node();
        matches!(
            node.role(),
            Role::Button | Role::CheckBox | Role::RadioButton
        ) && node
            .label()
            .is_some_and(|name| name.to_lowercase().contains(&text))
    })
}
