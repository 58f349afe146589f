//! Where the keyboard's focus goes when the user has not put it anywhere, and keeping it in view.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Event, Id, Key, LayerId, Modifiers, Rect, Response, Ui, vec2};

/// Enough for the next row of a list to be drawn, without which no key could reach it.
const ROOM_AROUND: f32 = 48.0;

/// The first control of this frame that offered to lead.
#[derive(Clone, Copy)]
struct Lead(Id);

/// The control that was last scrolled to.
#[derive(Clone, Copy)]
struct Revealed(Id);

/// Gives the focus to a leading control, so that it is never lost. It leaves the pointer's user alone.
#[derive(Default)]
pub(crate) struct Focus {
    uses_pointer: bool,
    /// The next control that leads is to get the focus.
    is_wanted: bool,
    had_focus: bool,
    /// What had the focus when the last frame began.
    at_last_start: Option<Id>,
    dialog: Option<LayerId>,
    /// From the screen up.
    covered: Vec<Covered>,
}

/// The screen, or a dialog, as it was when a dialog opened over it.
#[derive(Clone, Copy)]
struct Covered {
    dialog: Option<LayerId>,
    focused: Option<Id>,
    used_pointer: bool,
}

impl Focus {
    pub(crate) fn begin_frame(&mut self, ui: &Ui) {
        ui.input_mut(|input| {
            // A key that is held must not press one button after another.
            input.events.retain(|event| !is_repeated_press(event));
            for event in &input.events {
                match event {
                    Event::Key { pressed: true, .. } => self.uses_pointer = false,
                    Event::PointerButton { .. } => {
                        self.uses_pointer = true;
                        self.is_wanted = false;
                    }
                    _ => {}
                }
            }
        });
        let (dialog, focused) = ui.memory(|memory| (memory.top_modal_layer(), memory.focused()));
        // A dialog is only known a frame after it opened, and may have taken the focus by then.
        let earlier = std::mem::replace(&mut self.at_last_start, focused);
        if dialog != self.dialog {
            self.follow_dialog(ui, dialog, earlier);
        }
    }

    fn follow_dialog(&mut self, ui: &Ui, dialog: Option<LayerId>, focused: Option<Id>) {
        let previous = std::mem::replace(&mut self.dialog, dialog);
        let Some(at) = self.covered.iter().position(|it| it.dialog == dialog) else {
            self.covered.push(Covered {
                dialog: previous,
                focused,
                used_pointer: self.uses_pointer,
            });
            return self.start_over(ui);
        };
        let uncovered = self.covered[at];
        self.covered.truncate(at);
        self.had_focus = false;
        // Another control leads if the opener has gone.
        self.is_wanted = !uncovered.used_pointer && !self.uses_pointer;
        if let Some(opener) = uncovered.focused.filter(|_| self.is_wanted) {
            give(ui, opener);
        }
    }

    /// For when something new is shown, whose leading control is to have the focus.
    pub(crate) fn start_over(&mut self, ui: &Ui) {
        self.is_wanted = !self.uses_pointer;
        if self.is_wanted
            && let Some(focused) = ui.memory(|memory| memory.focused())
        {
            ui.memory_mut(|memory| memory.surrender_focus(focused));
        }
    }

    pub(crate) fn is_in_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub(crate) fn end_frame(&mut self, ui: &Ui) {
        let lead = ui.data_mut(|data| {
            let lead = data.get_temp::<Lead>(Id::NULL);
            data.remove::<Lead>(Id::NULL);
            lead
        });
        let has_focus = || ui.memory(|memory| memory.focused().is_some());
        // Tab leaves nothing focused for a frame, on its way from the last control to the first.
        let is_tabbing = ui.input(|input| input.key_pressed(Key::Tab));
        let is_dropped = self.had_focus && !self.uses_pointer && !is_tabbing;
        self.is_wanted = (self.is_wanted || is_dropped) && !has_focus();
        if self.is_wanted
            && let Some(Lead(id)) = lead
        {
            give(ui, id);
            self.is_wanted = false;
        }
        self.had_focus = has_focus();
    }
}

fn give(ui: &Ui, id: Id) {
    ui.memory_mut(|memory| memory.request_focus(id));
    ui.data_mut(|data| data.remove::<Revealed>(Id::NULL));
    ui.ctx().request_repaint();
}

fn is_repeated_press(event: &Event) -> bool {
    matches!(
        event,
        Event::Key {
            key: Key::Enter | Key::Space,
            repeat: true,
            ..
        }
    )
}

/// No dialog covers it.
pub(crate) fn is_in_front(ui: &Ui) -> bool {
    ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// Offers a control as the place for a focus that has none. Pressing it must remove nothing.
pub(crate) fn lead(ui: &Ui, response: &Response) {
    if response.enabled() && is_in_front(ui) {
        ui.data_mut(|data| {
            data.get_temp_mut_or(Id::NULL, Lead(response.id));
        });
    }
}

/// Scrolls to `rect` when the control gets the focus. egui's `gained_focus` misses the arrow keys.
pub(crate) fn reveal(ui: &Ui, response: &Response, rect: Rect) {
    if !response.has_focus() {
        return;
    }
    let revealed = ui.data(|data| data.get_temp::<Revealed>(Id::NULL));
    if revealed.is_some_and(|it| it.0 == response.id) && !response.gained_focus() {
        return;
    }
    ui.data_mut(|data| data.insert_temp(Id::NULL, Revealed(response.id)));
    if !ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
        let room = ((ui.clip_rect().height() - rect.height()) / 2.0).clamp(0.0, ROOM_AROUND);
        let rect = rect.expand2(vec2(0.0, room));
        ui.scroll_to_rect_animation(rect, None, ScrollAnimation::none());
    }
}

/// Page Up, Page Down, Home and End, for the end of a scroll area's contents.
pub(crate) fn scroll_by_keys(ui: &Ui) {
    let (seen, all) = (ui.clip_rect(), ui.min_rect());
    if !is_in_front(ui) || all.height() <= seen.height() {
        return;
    }
    let page = seen.height() * 0.9;
    let mut steps = vec![(Key::PageUp, page), (Key::PageDown, -page)];
    if !ui.ctx().text_edit_focused() {
        steps.push((Key::Home, seen.top() - all.top()));
        steps.push((Key::End, seen.bottom() - all.bottom()));
    }
    for (key, step) in steps {
        let presses = ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        if presses > 0 {
            let step = vec2(0.0, step * presses as f32);
            ui.scroll_with_delta_animation(step, ScrollAnimation::none());
        }
    }
}
