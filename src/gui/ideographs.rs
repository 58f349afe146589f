//! The system's font for the ideographs of one language. egui's own search takes the first sans-serif
//! font that has a letter, which gives Chinese the Japanese forms unless the system itself is in Chinese.

use eframe::egui::{FallbackRequest, FontData, FontInsert, FontProvider};
use fontique::{Collection, CollectionOptions, QueryFont, QueryStatus, Script, SourceCache};

use crate::messages::Language;

const HAN: Script = Script::from_bytes(*b"Hani");

pub(crate) struct Ideographs {
    language: Language,
    font: Option<QueryFont>,
}

impl Ideographs {
    pub(crate) fn of(language: Language) -> Self {
        let mut fonts = Collection::new(CollectionOptions::default());
        let families: Vec<_> = fonts.fallback_families((HAN, language.code())).collect();
        let mut files = SourceCache::default();
        let mut query = fonts.query(&mut files);
        query.set_families(families);
        let mut font = None;
        query.matches_with(|found| {
            font = Some(found.clone());
            QueryStatus::Stop
        });
        Self { language, font }
    }
}

impl FontProvider for Ideographs {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let font = self.font.as_ref()?;
        let letter = request.cluster.chars().next()?;
        font.charmap()?.map(letter).filter(|&glyph| glyph != 0)?;
        let (bytes, _) = font.blob.clone().into_raw_parts();
        Some(FontInsert {
            name: format!("ideographs of {}", self.language.code()),
            data: FontData::from_blob(bytes, font.index),
            families: Vec::new(),
        })
    }
}
