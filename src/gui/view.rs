//! What every part of the window is given in a frame.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{TextureHandle, Ui};

use super::legible::legible;
use super::pictures::Pictures;
use super::sheet::Sheet;
use crate::review::{Command, Preview, PreviewKey, Review, Screen};
use crate::text;

/// The state to show, and ways to ask for things.
pub(crate) struct View<'a> {
    pub review: &'a Review,
    /// They are sent once the frame is drawn.
    pub commands: Vec<Command>,
    pub sheet: &'a mut Option<Sheet>,
    pub pictures: &'a mut Pictures,
}

impl View<'_> {
    pub(crate) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub(crate) fn open(&mut self, sheet: Sheet) {
        *self.sheet = Some(sheet);
    }

    /// A dialog covers the screen.
    pub(crate) fn is_modal(&self) -> bool {
        self.sheet.is_some()
            || (self.review.screen == Screen::Drives && self.review.drives.answer.is_some())
            || self.review.confirm.is_some()
            || self.review.vault.form.is_some()
            || self.review.changing.working.is_some()
    }

    /// As it is shown: from `~`, and unlike every other path.
    pub(crate) fn path(&self, path: &Path) -> String {
        legible(&text::home_path(path, &self.review.home))
    }

    /// A list of folders, in which the home folder is called `home`.
    pub(crate) fn paths(&self, folders: &[PathBuf], home: &str) -> String {
        let name = |folder: &PathBuf| {
            if *folder == self.review.home {
                home.to_owned()
            } else {
                self.path(folder)
            }
        };
        folders.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    /// Asks for a file's preview. There is none until it is loaded, and only a picture has a texture.
    pub(crate) fn preview(
        &mut self,
        ui: &Ui,
        path: &Path,
        edge: u16,
    ) -> Option<(Arc<Preview>, Option<TextureHandle>)> {
        self.preview_or_frame(ui, path, edge, None)
    }

    /// With a `frame`, it is that one of a video's strip.
    pub(crate) fn preview_or_frame(
        &mut self,
        ui: &Ui,
        path: &Path,
        edge: u16,
        frame: Option<usize>,
    ) -> Option<(Arc<Preview>, Option<TextureHandle>)> {
        let key = PreviewKey {
            path: path.to_owned(),
            edge,
            frame,
        };
        self.pictures.want(key.clone());
        let preview = self.review.previews.get(&key)?.clone();
        let texture = self.pictures.texture(ui, key, &preview);
        Some((preview, texture))
    }
}
