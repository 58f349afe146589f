//! Ticks that can be undone, for the lists that have their own.

use std::sync::Arc;

use super::results::UNDO_DEPTH;
use crate::model::FileSet;

#[derive(Clone, Default)]
pub(crate) struct Ticks {
    pub files: Arc<FileSet>,
    undo: Vec<Arc<FileSet>>,
    redo: Vec<Arc<FileSet>>,
}

impl Ticks {
    /// Whether a tick has changed since the last run or look.
    pub(crate) fn has_history(&self) -> bool {
        !self.undo.is_empty() || !self.redo.is_empty()
    }

    pub(super) fn start_from(&mut self, files: FileSet) {
        *self = Self {
            files: Arc::new(files),
            ..Self::default()
        };
    }

    /// One step that can be undone.
    pub(super) fn change(&mut self, edit: impl FnOnce(&mut FileSet)) {
        let mut files = FileSet::clone(&self.files);
        edit(&mut files);
        if !files.iter().eq(self.files.iter()) {
            self.undo
                .drain(..self.undo.len().saturating_sub(UNDO_DEPTH));
            self.undo
                .push(std::mem::replace(&mut self.files, Arc::new(files)));
            self.redo.clear();
        }
    }

    pub(super) fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(std::mem::replace(&mut self.files, earlier));
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            self.undo.push(std::mem::replace(&mut self.files, later));
        }
    }
}
