//! Where a symlink leads, and what it passes on the way.

use std::path::{Component, Path, PathBuf};

/// As many as Linux follows for one path.
const MOST_LINKS: usize = 40;

pub(crate) struct Route {
    pub text: PathBuf,
    /// What it names, with no link above it. It may be another link, or not exist.
    pub end: PathBuf,
    /// Every folder and link that its text passes, and the end.
    pub passed: Vec<PathBuf>,
}

impl Route {
    /// The route of a link in a `folder` that is to go. Links outside that only work while the folder
    /// is there are followed too. Nothing for a loop, or for what is no link.
    pub(crate) fn of(link: &Path, folder: &Path) -> Option<Self> {
        let mut route = Self::one_hop(link)?;
        let mut ahead = route.end.clone();
        for _ in 0..MOST_LINKS {
            if ahead.starts_with(folder) {
                break;
            }
            let Some(next) = Self::one_hop(&ahead) else {
                break;
            };
            ahead = next.end;
            if next.passed.iter().any(|it| it.starts_with(folder)) {
                route.end.clone_from(&ahead);
                route.passed.extend(next.passed);
            }
        }
        Some(route)
    }

    fn one_hop(link: &Path) -> Option<Self> {
        let text = link.read_link().ok()?;
        let mut route = Self {
            text: text.clone(),
            end: link.parent()?.to_owned(),
            passed: Vec::new(),
        };
        route.walk(&text, &mut 0)?;
        Some(route)
    }

    /// Moves the end along `text`, following each link that something comes after.
    fn walk(&mut self, text: &Path, followed: &mut usize) -> Option<()> {
        for part in text.components() {
            while let Ok(next) = self.end.read_link() {
                *followed += 1;
                if *followed > MOST_LINKS {
                    return None;
                }
                self.end.pop();
                self.walk(&next, followed)?;
            }
            match part {
                Component::CurDir => {}
                Component::ParentDir => {
                    self.end.pop();
                }
                other => self.end.push(other),
            }
            self.passed.push(self.end.clone());
        }
        Some(())
    }
}
