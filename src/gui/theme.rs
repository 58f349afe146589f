//! Every colour, font and measure of the window.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow,
    Stroke, TextStyle, Ui, vec2,
};

pub const GAP: f32 = 8.0;
pub const PAGE_MARGIN: i8 = 20;
pub const CONTROL_HEIGHT: f32 = 32.0;
pub const ROW_HEIGHT: f32 = 30.0;
pub const RADIUS: u8 = 7;
pub const CARD_RADIUS: u8 = 11;

pub const SMALL: f32 = 12.5;
pub const BODY: f32 = 14.0;
pub const HEADING: f32 = 17.0;
pub const TITLE: f32 = 27.0;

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
};

pub fn colors(ui: &Ui) -> &'static Colors {
    if ui.visuals().dark_mode {
        &DARK
    } else {
        &LIGHT
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("strong".into()))
}

/// A family of its own, since text fonts use some of the same private code points.
pub fn icons(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn install(context: &egui::Context) {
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
        fonts.families.insert(
            family,
            std::iter::once(name.into())
                .chain(fallbacks.clone())
                .collect(),
        );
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
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(GAP, GAP), vec2(12.0, 6.0));
    (spacing.interact_size, spacing.menu_margin) = (vec2(CONTROL_HEIGHT, 24.0), Margin::same(6));
    (
        spacing.icon_width,
        spacing.icon_width_inner,
        spacing.icon_spacing,
    ) = (18.0, 10.0, GAP);
    spacing.scroll.floating_allocated_width = 0.0;
    (
        spacing.scroll.floating_width,
        spacing.scroll.dormant_handle_opacity,
    ) = (5.0, 0.35);
    spacing.scroll.fade.strength = 0.0;

    let visuals = &mut style.visuals;
    (
        visuals.panel_fill,
        visuals.window_fill,
        visuals.extreme_bg_color,
    ) = (colors.surface, colors.surface, colors.surface);
    (visuals.faint_bg_color, visuals.weak_text_color) = (colors.raised, Some(colors.weak));
    (
        visuals.hyperlink_color,
        visuals.warn_fg_color,
        visuals.error_fg_color,
    ) = (colors.accent, colors.caution, colors.danger);
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (colors.tint, Stroke::new(1.5, colors.accent));
    (visuals.window_stroke, visuals.text_cursor.stroke) = (
        Stroke::new(1.0, colors.line),
        Stroke::new(1.5, colors.accent),
    );
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(14), CornerRadius::same(CARD_RADIUS));
    visuals.popup_shadow = Shadow {
        offset: [0, 6],
        blur: 20,
        spread: 0,
        color: Color32::from_black_alpha(40),
    };
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    let states = [
        (
            &mut widgets.noninteractive,
            colors.surface,
            Stroke::new(1.0, colors.line),
        ),
        (
            &mut widgets.inactive,
            colors.surface,
            Stroke::new(1.0, colors.outline.lerp_to_gamma(colors.line, 0.45)),
        ),
        (
            &mut widgets.hovered,
            colors.raised,
            Stroke::new(1.0, colors.outline),
        ),
        (
            &mut widgets.active,
            colors.tint,
            Stroke::new(1.0, colors.accent),
        ),
        (
            &mut widgets.open,
            colors.raised,
            Stroke::new(1.0, colors.outline),
        ),
    ];
    for (state, fill, edge) in states {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (colors.raised, fill, edge);
        (state.fg_stroke, state.corner_radius, state.expansion) = (
            Stroke::new(1.5, colors.text),
            CornerRadius::same(RADIUS),
            0.0,
        );
    }
}
