//! Journeys through the real window, which find controls by their accessible names and then check the disk.

mod access;
mod deciding;
mod drives;
mod freeing;
mod import;
mod keyboard;
mod languages;
mod log;
mod merging;
mod near;
mod near_recordings;
mod notes;
mod overview;
mod planning;
mod proofreader;
mod protecting;
mod pseudo;
mod returning;
mod reviewing;
mod telling;
mod vault;
mod verdicts;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use eframe::egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use twinfold::gui::App;

use twinfold::messages::{PSEUDO_LOCALE, from_pseudo, set_locale};

use crate::world::World;
use proofreader::{PSEUDO_VARIABLE, Proofreader};

fn is_pseudo() -> bool {
    std::env::var_os(PSEUDO_VARIABLE).is_some()
}

/// In English, whichever language the window is in.
pub fn name_of(node: &Node) -> Option<String> {
    let name = match node.accesskit_node().role() {
        Role::TextRun => None,
        Role::Label => node.value(),
        _ => node.accesskit_node().label(),
    };
    name.map(|name| from_pseudo(&name))
}

pub struct Window {
    pub harness: Harness<'static, App>,
    /// Clicks, shortcuts and typed strings so far.
    pub steps: usize,
    home: PathBuf,
    proofreader: Proofreader,
    /// They fail the test at its end, so that one run shows them all.
    faults: BTreeSet<String>,
}

impl Drop for Window {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert!(self.faults.is_empty(), "{:#?}", self.faults);
        }
    }
}

impl Window {
    pub fn open(world: &World) -> Self {
        Self::sized(world, [1180.0, 760.0])
    }

    pub fn sized(world: &World, size: [f32; 2]) -> Self {
        if is_pseudo() {
            set_locale(PSEUDO_LOCALE);
        }
        let home = world.home.clone();
        let harness = Harness::builder()
            .with_size(size)
            .build_eframe(|context| App::new(&context.egui_ctx, home, Vec::new()));
        let mut window = Self {
            harness,
            steps: 0,
            home: world.home.folder.clone(),
            proofreader: Proofreader::default(),
            faults: BTreeSet::new(),
        };
        window.settle();
        window
    }

    /// At the table, after a scan of the home folder.
    pub fn scanned(world: &World) -> Self {
        let mut window = Self::open(world);
        window.click("Free up space").click("All files").steps = 0;
        window
    }

    /// Until the jobs are done and the window has stopped asking for frames.
    pub fn settle(&mut self) -> &mut Self {
        let (began, mut calm) = (Instant::now(), 0);
        while calm < 3 {
            assert!(
                began.elapsed() < Duration::from_secs(120),
                "the window never settled"
            );
            let was_idle = self.harness.state().engine.is_idle();
            self.harness.step();
            calm = if was_idle && self.harness.state().engine.is_idle() {
                calm + 1
            } else {
                0
            };
            std::thread::sleep(Duration::from_millis(if calm == 0 { 3 } else { 0 }));
        }
        self.harness.run();
        if languages::are_proofread() {
            self.faults.extend(languages::clipped(&mut self.harness));
        }
        // The real window is never narrower, but one that is being rescaled here is.
        if is_pseudo() && self.harness.ctx.content_rect().width() >= 900.0 {
            self.proofreader.allow_names_below(&self.home);
            self.faults.extend(self.proofreader.faults(&self.harness));
        }
        self
    }

    fn last_named(&self, is_it: impl Fn(&str) -> bool) -> Option<Node<'_>> {
        let nodes = self.harness.root().children_recursive();
        nodes
            .filter(|node| name_of(node).is_some_and(|name| is_it(&name)))
            .last()
    }

    #[track_caller]
    fn field(&self, name: &str) -> Node<'_> {
        let masked = self.harness.query_all_by_role(Role::PasswordInput);
        let mut fields = self
            .harness
            .query_all_by_role(Role::TextInput)
            .chain(masked);
        let found = fields.find(|field| name_of(field).as_deref() == Some(name));
        found.unwrap_or_else(|| panic!("no field {name:?} among {:#?}", self.labels()))
    }

    fn stepped(&mut self) -> &mut Self {
        self.steps += 1;
        self.settle()
    }

    /// The last control with that name, which is the one in a dialog if there is one.
    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        let found = self
            .last_named(|it| it == name)
            .or_else(|| self.last_named(|it| it.contains(name)));
        let control = found.unwrap_or_else(|| panic!("no {name:?} among {:#?}", self.labels()));
        if !self
            .harness
            .ctx
            .content_rect()
            .contains(control.rect().center())
        {
            control.click_accesskit();
        } else {
            control.click();
        }
        self.stepped()
    }

    pub fn row(&self, start: &str) -> Node<'_> {
        let is_it = |row: &Node| name_of(row).is_some_and(|name| name.starts_with(start));
        self.harness
            .query_all_by_role(Role::Row)
            .find(is_it)
            .unwrap_or_else(|| panic!("no row {start:?} among {:#?}", self.rows()))
    }

    pub fn right_click_row(&mut self, start: &str) -> &mut Self {
        self.row(start).click_secondary();
        self.stepped()
    }

    pub fn type_into(&mut self, name: &str, text: &str) -> &mut Self {
        self.proofreader.allow(text);
        self.field(name).focus();
        self.settle();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.field(name).type_text(text);
        self.stepped()
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(modifiers, key);
        self.stepped()
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.press(Modifiers::NONE, key)
    }

    pub fn labels(&self) -> Vec<String> {
        let nodes = self
            .harness
            .root()
            .children_recursive()
            .filter(|node| node.accesskit_node().role() != Role::TextRun);
        nodes
            .filter_map(|node| name_of(&node).or_else(|| node.value()))
            .collect()
    }

    pub fn rows(&self) -> Vec<String> {
        self.harness
            .query_all_by_role(Role::Row)
            .filter_map(|row| name_of(&row))
            .collect()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.labels().iter().any(|label| label.contains(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no {text:?} among {:#?}", self.labels());
        self
    }
}
