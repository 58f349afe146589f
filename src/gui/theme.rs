//! Every colour, font and measure of the window.

use std::sync::Arc;

use eframe::egui::style::{Spacing, Visuals, WidgetVisuals, Widgets};
use eframe::egui::{
    self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, TextStyle, Ui, vec2,
};

use crate::model::FileKind;

pub(crate) const GAP: f32 = 8.0;
pub(crate) const PAGE_MARGIN: i8 = 20;
pub(crate) const CONTROL_HEIGHT: f32 = 32.0;
pub(crate) const FOOTER_HEIGHT: f32 = CONTROL_HEIGHT + 4.0;
pub(crate) const ROW_HEIGHT: f32 = 30.0;
pub(crate) const RADIUS: u8 = 7;
pub(crate) const CARD_RADIUS: u8 = 11;

pub(crate) const SMALL: f32 = 12.5;
pub(crate) const BODY: f32 = 14.0;
pub const HEADING: f32 = 17.0;
pub(crate) const TITLE: f32 = 27.0;

pub struct Colors {
    pub page: Color32,
    pub surface: Color32,
    /// Group headers, hovered controls and other quiet fills.
    pub raised: Color32,
    pub line: Color32,
    /// The edge of a control, which must be seen.
    pub outline: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub tint: Color32,
    /// A step deeper than `tint`.
    pub tile: Color32,
    /// Only for what is permanent.
    pub danger: Color32,
    pub caution: Color32,
    pub caution_tint: Color32,
    /// One for each of `FileKind::ALL`. `text` can be read on each.
    pub hues: [Color32; FileKind::ALL.len()],
}

impl Colors {
    pub(crate) fn hue(&self, kind: FileKind) -> Color32 {
        self.hues[kind as usize]
    }

    /// A wash of the kind's hue.
    pub(crate) fn pale(&self, kind: FileKind) -> Color32 {
        self.surface.lerp_to_gamma(self.hue(kind), 0.25)
    }
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const LIGHT: Colors = Colors {
    page: rgb(0xf5f6f8),
    surface: rgb(0xffffff),
    raised: rgb(0xeef0f4),
    line: rgb(0xdde1e7),
    outline: rgb(0x838c9a),
    text: rgb(0x181d26),
    weak: rgb(0x555e6c),
    accent: rgb(0x2153d1),
    on_accent: rgb(0xffffff),
    tint: rgb(0xe3ebfd),
    tile: rgb(0xbfd1fa),
    danger: rgb(0xb42318),
    caution: rgb(0x7d4b00),
    caution_tint: rgb(0xfdf1d7),
    hues: [
        rgb(0xffb23e),
        rgb(0xa98bff),
        rgb(0xff82ab),
        rgb(0x5fabff),
        rgb(0x36c9b0),
        rgb(0x9ccf4f),
        rgb(0xa3aebf),
    ],
};

pub const DARK: Colors = Colors {
    page: rgb(0x13161b),
    surface: rgb(0x1b1f26),
    raised: rgb(0x252a33),
    line: rgb(0x313743),
    outline: rgb(0x727c8c),
    text: rgb(0xe9ebef),
    weak: rgb(0xa5adba),
    accent: rgb(0x8bafff),
    on_accent: rgb(0x0d1526),
    tint: rgb(0x22304f),
    tile: rgb(0x33497c),
    danger: rgb(0xff9287),
    caution: rgb(0xf2c36b),
    caution_tint: rgb(0x382d17),
    hues: [
        rgb(0xa9470a),
        rgb(0x6b48d6),
        rgb(0xb3305f),
        rgb(0x1b64c0),
        rgb(0x08736a),
        rgb(0x467215),
        rgb(0x5a6577),
    ],
};

pub(crate) fn colors(ui: &Ui) -> &'static Colors {
    if ui.visuals().dark_mode {
        &DARK
    } else {
        &LIGHT
    }
}

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

/// A family of its own, since text fonts use some of the same private code points.
pub(crate) fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

/// Sets the fonts, and the styles of both themes.
pub(crate) fn install(context: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let bundled: [(&str, &[u8], FontFamily); 3] = [
        (
            "Inter",
            include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            FontFamily::Proportional,
        ),
        (
            "Inter SemiBold",
            include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
            strong(0.0).family,
        ),
        ("Lucide", lucide_icons::LUCIDE_FONT_BYTES, icons(0.0).family),
    ];
    for (name, bytes, family) in bundled {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
        let mut members = vec![name.to_owned()];
        members.extend_from_slice(&fallbacks);
        fonts.families.insert(family, members);
    }
    context.set_fonts(fonts);
    context.style_mut_of(egui::Theme::Light, |style| apply(style, &LIGHT));
    context.style_mut_of(egui::Theme::Dark, |style| apply(style, &DARK));
}

fn apply(style: &mut egui::Style, colors: &Colors) {
    style.text_styles.extend([
        (TextStyle::Small, regular(SMALL)),
        (TextStyle::Body, regular(BODY)),
        (TextStyle::Button, regular(BODY)),
        (TextStyle::Heading, strong(HEADING)),
        (TextStyle::Monospace, FontId::monospace(12.0)),
    ]);
    style.interaction.selectable_labels = false;
    set_spacing(&mut style.spacing);
    set_visuals(&mut style.visuals, colors);
    set_widgets(&mut style.visuals.widgets, colors);
}

fn set_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(12.0, 6.0);
    spacing.interact_size = vec2(CONTROL_HEIGHT, 24.0);
    spacing.menu_margin = Margin::same(6);
    spacing.icon_width = 18.0;
    spacing.icon_width_inner = 10.0;
    spacing.icon_spacing = GAP;
    spacing.scroll.floating_allocated_width = 0.0;
    spacing.scroll.floating_width = 5.0;
    spacing.scroll.dormant_handle_opacity = 0.35;
    spacing.scroll.fade.strength = 0.0;
}

fn set_visuals(visuals: &mut Visuals, colors: &Colors) {
    visuals.panel_fill = colors.surface;
    visuals.window_fill = colors.surface;
    visuals.extreme_bg_color = colors.surface;
    visuals.faint_bg_color = colors.raised;
    visuals.weak_text_color = Some(colors.weak);
    visuals.hyperlink_color = colors.accent;
    visuals.warn_fg_color = colors.caution;
    visuals.error_fg_color = colors.danger;
    visuals.selection.bg_fill = colors.tint;
    visuals.selection.stroke = Stroke::new(1.5, colors.accent);
    visuals.window_stroke = Stroke::new(1.0, colors.line);
    visuals.window_corner_radius = CornerRadius::same(14);
    visuals.menu_corner_radius = CornerRadius::same(CARD_RADIUS);
    visuals.popup_shadow = Shadow {
        offset: [0, 6],
        blur: 20,
        spread: 0,
        color: Color32::from_black_alpha(40),
    };
    visuals.text_cursor.stroke = Stroke::new(1.5, colors.accent);
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;
}

fn set_widgets(widgets: &mut Widgets, colors: &Colors) {
    let set = |state: &mut WidgetVisuals, fill, edge: Color32| {
        state.bg_fill = colors.raised;
        state.weak_bg_fill = fill;
        state.bg_stroke = Stroke::new(1.0, edge);
        state.fg_stroke = Stroke::new(1.5, colors.text);
        state.corner_radius = CornerRadius::same(RADIUS);
        state.expansion = 0.0;
    };
    let soft_outline = colors.outline.lerp_to_gamma(colors.line, 0.45);
    set(&mut widgets.noninteractive, colors.surface, colors.line);
    set(&mut widgets.inactive, colors.surface, soft_outline);
    set(&mut widgets.hovered, colors.raised, colors.outline);
    set(&mut widgets.active, colors.tint, colors.accent);
    set(&mut widgets.open, colors.raised, colors.outline);
}
