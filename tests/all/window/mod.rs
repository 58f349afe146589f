//! Journeys through the real window, which find controls by their accessible names and then check the disk.

mod access;
mod deciding;
mod drives;
mod near;
mod protecting;
mod reviewing;
mod verdicts;

use std::time::{Duration, Instant};

use eframe::egui::{Key, Modifiers, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use twinfold::gui::App;

use crate::world::World;

pub struct Window {
    pub harness: Harness<'static, App>,
    /// Clicks, shortcuts and typed strings so far.
    pub steps: usize,
}

impl Window {
    pub fn open(world: &World) -> Self {
        Self::sized(world, [1180.0, 760.0])
    }

    pub fn sized(world: &World, size: [f32; 2]) -> Self {
        let home = world.home.clone();
        let harness = Harness::builder()
            .with_size(size)
            .build_eframe(|context| App::new(&context.egui_ctx, home, Vec::new()));
        let mut window = Self { harness, steps: 0 };
        window.settle();
        window
    }

    /// At the table, after a scan of the home folder.
    pub fn scanned(world: &World) -> Self {
        let mut window = Self::open(world);
        window.click("Scan my home folder").click("All files").steps = 0;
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
        self
    }

    fn stepped(&mut self) -> &mut Self {
        self.steps += 1;
        self.settle()
    }

    /// The last control with that name, which is the one in a dialog if there is one.
    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        let found = self
            .harness
            .query_all_by_label(name)
            .last()
            .or_else(|| self.harness.query_all_by_label_contains(name).last());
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

    pub fn row(&self, start: &str) -> egui_kittest::Node<'_> {
        let is_it = |row: &egui_kittest::Node| {
            row.accesskit_node()
                .label()
                .is_some_and(|label| label.starts_with(start))
        };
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
        self.harness
            .get_by_role_and_label(Role::TextInput, name)
            .focus();
        self.settle()
            .harness
            .key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness
            .get_by_role_and_label(Role::TextInput, name)
            .type_text(text);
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
            .filter_map(|node| node.accesskit_node().label().or_else(|| node.value()))
            .collect()
    }

    pub fn rows(&self) -> Vec<String> {
        self.harness
            .query_all_by_role(Role::Row)
            .filter_map(|row| row.accesskit_node().label())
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
