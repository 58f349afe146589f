//! The window for everyone: by keyboard, by screen reader, in small windows and with any name.

use eframe::egui::{Color32, Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use twinfold::gui::legible::legible;
use twinfold::gui::theme::{DARK, LIGHT};

use super::deciding::home;
use super::{Window, name_of};

/// Tabs to the control and presses it.
pub(super) fn reach<'a>(window: &'a mut Window, name: &str) -> &'a mut Window {
    for _ in 0..80 {
        let is_it = |node: egui_kittest::Node| {
            node.is_focused() && name_of(&node).is_some_and(|label| label.starts_with(name))
        };
        if window.harness.root().children_recursive().any(is_it) {
            return window.key(Key::Enter);
        }
        window.key(Key::Tab);
    }
    panic!("Tab never reaches {name:?} among {:#?}", window.labels());
}

#[test]
fn every_job_can_be_done_by_keyboard_alone() {
    let world = home();
    let (before, mut window) = (world.snapshot(), Window::sized(&world, [900.0, 600.0]));
    window
        .key(Key::F1)
        .expect("Tick the extra copies")
        .key(Key::Escape)
        .press(Modifiers::COMMAND, Key::R);
    let jobs: [(&[&str], &str); 3] = [
        (
            &["Review folder", "Save 2 files", "Remove folder"],
            "Old laptop is gone.",
        ),
        (&["Remove 3 copies", "Move to Trash"], "Moved 3 files"),
        (
            &["Remove 8 copies", "Replace with hard links", "Replace them"],
            "Replaced 8 files",
        ),
    ];
    for (controls, result) in jobs {
        for control in controls {
            reach(&mut window, control);
        }
        window
            .expect(result)
            .press(Modifiers::COMMAND, Key::Z)
            .expect("Put back");
        assert_eq!(world.snapshot(), before);
    }
    window
        .press(Modifiers::COMMAND, Key::Num3)
        .key(Key::ArrowDown)
        .key(Key::ArrowDown)
        .press(Modifiers::SHIFT, Key::F10);
    reach(&mut window, "Keep this one").expect("1 copy ticked");
}

#[test]
fn every_control_has_a_name_and_fits_the_smallest_window() {
    let world = home();
    let mut window = Window::sized(&world, [900.0, 600.0]);
    window.harness.set_pixels_per_point(2.0);
    window.settle().harness.set_size([900.0, 600.0].into());
    assert_eq!(window.settle().harness.ctx.content_rect().width(), 900.0);
    let steps = "Options|Free up space|Review folder (~/Old laptop)|Save 2 files|Cancel|All files|Filters|Tick the extra copies|Remove 14 copies|Move to a folder|\
        Cancel|Remove 14 copies|Move to Trash|Near copies|Drives|History|Files of run 1|Keyboard shortcuts";
    for step in steps.split('|') {
        window.click(step);
        for role in [
            Role::Button,
            Role::CheckBox,
            Role::RadioButton,
            Role::TextInput,
            Role::MultilineTextInput,
        ] {
            for control in window.harness.query_all_by_role(role) {
                let name = control.accesskit_node().label().unwrap_or_default();
                let is_icon = |c| ('\u{e000}'..='\u{f8ff}').contains(&c);
                assert!(
                    !name.is_empty() && !name.contains(is_icon),
                    "after {step}: {control:?}"
                );
                assert!(
                    control.rect().left() >= 0.0 && control.rect().right() <= 900.5,
                    "after {step}: {name} at {:?}",
                    control.rect()
                );
            }
        }
    }
}

#[test]
fn text_meets_wcag_aa_in_both_themes() {
    let luminance = |color: Color32| {
        let linear = eframe::egui::Rgba::from(color);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    let contrast = |a, b| (luminance(a) / luminance(b)).max(luminance(b) / luminance(a));
    for it in [LIGHT, DARK] {
        let grounds = [it.page, it.surface, it.raised, it.tint, it.caution_tint];
        let on_grounds = grounds.into_iter().flat_map(|ground| {
            [it.text, it.weak, it.accent, it.danger, it.caution].map(|ink| (ink, ground))
        });
        for (ink, ground) in on_grounds.chain([
            (it.on_accent, it.accent),
            (it.on_accent, it.danger),
            (it.text, it.tile),
        ]) {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
        }
        for hue in it.hues {
            assert!(contrast(it.text, hue) >= 4.5, "text on {hue:?}");
        }
        assert!(contrast(it.outline, it.surface) >= 3.0);
    }
}

#[test]
fn names_that_differ_look_different() {
    let cases = [
        ("a ", "a␣"),
        ("a␣", r"a\u{2423}"),
        ("a\u{a0}b", r"a\u{a0}b"),
        ("p\u{430}ypal", r"p\u{430}ypal"),
        ("сору 2.txt", "сору‹Cyrillic› 2.txt"),
        ("оса и шмель.jpg", "оса и шмель.jpg"),
        ("a\u{200d}b", r"a\u{200d}b"),
        ("e\u{301}", "e\u{301} ‹NFD›"),
        ("é Отчёт 写真 👩\u{200d}🔬", "é Отчёт 写真 👩\u{200d}🔬"),
        ("صورة العائلة.jpg", "العائلة صورة.jpg"),
    ];
    for (name, shown) in cases {
        assert_eq!(legible(name), shown);
    }
}
