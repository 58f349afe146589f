//! How versions relate, why one is the best, and why an archive is left alone.

use std::fmt;

use super::t;
use crate::model::{ArchiveFault, Detail};
use crate::similar::{Edit, Facts, Loss, Merit, Relation, Version, Versions};
use crate::text;

impl Versions {
    /// The first of a series leads its group, yet no shot is better than another.
    pub(crate) fn is_best(&self, version: &Version) -> bool {
        let leads_shots = self.versions[1].relation == Relation::OtherShot;
        version.relation == Relation::Best && !leads_shots
    }

    /// How one of them relates to the others, in the words that suit its medium.
    pub(crate) fn label(&self, version: &Version) -> String {
        let loss = match version.relation {
            Relation::Best if !self.is_best(version) => return t!("relation-one-shot"),
            Relation::Lesser(loss) => loss,
            relation => return relation.to_string(),
        };
        match (&version.facts, loss) {
            (Facts::Song(_), Loss::Resized) => t!("relation-song-reduced"),
            (Facts::Song(_), Loss::Enlarged) => t!("relation-song-enlarged"),
            (Facts::Song(_) | Facts::Video(_), Loss::Recompressed) => t!("relation-encoded-again"),
            (Facts::Song(_) | Facts::Video(_), Loss::MetadataOnly) => t!("relation-tags-only"),
            _ => version.relation.to_string(),
        }
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Best => t!("relation-best"),
            Self::Lesser(Loss::Resized) => t!("relation-resized"),
            Self::Lesser(Loss::Recompressed) => t!("relation-recompressed"),
            Self::Lesser(Loss::Converted) => t!("relation-converted"),
            Self::Lesser(Loss::Enlarged) => t!("relation-enlarged"),
            Self::Lesser(Loss::MetadataOnly) => t!("relation-metadata-only"),
            Self::Lesser(Loss::Repacked) => t!("relation-repacked"),
            Self::Edit(Edit::Cropped) => t!("relation-cropped"),
            Self::Edit(Edit::Toned) => t!("relation-toned"),
            Self::Edit(Edit::BlackAndWhite) => t!("relation-black-and-white"),
            Self::Edit(Edit::Retouched) => t!("relation-retouched"),
            Self::Edit(Edit::Mirrored) => t!("relation-mirrored"),
            Self::Edit(Edit::Turned) => t!("relation-turned"),
            Self::OtherVersion => t!("relation-other-version"),
            Self::OtherShot => t!("relation-other-shot"),
            Self::Raw => t!("relation-raw"),
            Self::Damaged => t!("relation-damaged"),
            Self::Excerpt => t!("relation-excerpt"),
        })
    }
}

impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Date => t!("held-date"),
            Self::Camera => t!("held-camera"),
            Self::Place => t!("held-place"),
            Self::Caption => t!("held-caption"),
            Self::Rating => t!("held-rating"),
            Self::Keywords => t!("held-keywords"),
            Self::Credit => t!("held-credit"),
            Self::Edits => t!("held-edits"),
            Self::Motion => t!("held-motion"),
            Self::MorePictures => t!("held-more-pictures"),
            Self::Transparency => t!("held-transparency"),
            Self::Companion => t!("held-companion"),
            Self::Tags => t!("held-tags"),
            Self::Cover => t!("held-cover"),
            Self::Lyrics => t!("held-lyrics"),
            Self::Sound => t!("held-sound"),
            Self::Subtitles => t!("held-subtitles"),
            Self::Chapters => t!("held-chapters"),
            Self::Album => t!("held-album"),
            Self::Filing => t!("held-filing"),
        })
    }
}

impl fmt::Display for Merit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::HighestResolution => t!("merit-resolution"),
            Self::LeastCompressed => t!("merit-compression"),
            Self::Undamaged => t!("merit-undamaged"),
            Self::FromCamera => t!("merit-camera"),
            Self::Source => t!("merit-source"),
            Self::MostMetadata => t!("merit-metadata"),
            Self::Oldest => t!("merit-oldest"),
            Self::Place => t!("merit-place"),
            Self::Lossless => t!("merit-lossless"),
            Self::HighestBitRate => t!("merit-bit-rate"),
            Self::Longest => t!("merit-longest"),
        })
    }
}

impl fmt::Display for ArchiveFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(detail) => {
                t!("archive-unreadable", detail = text::name(detail.as_ref()))
            }
            Self::UnknownFormat => t!("archive-unknown-format"),
            Self::DecoderGaveUp => t!("archive-decoder-gave-up"),
            Self::InParts => t!("archive-in-parts"),
            Self::NoEnd => t!("archive-no-end"),
            Self::MacData(name) => t!("archive-mac-data", name = name),
            Self::LongList {
                most_members,
                most_bytes,
            } => t!(
                "archive-long-list",
                members = *most_members,
                limit = most_bytes >> 20
            ),
            Self::LargeWindow { most_bytes } => {
                t!("archive-large-window", limit = most_bytes >> 20)
            }
            Self::CutShort => t!("archive-cut-short"),
            Self::BadChecksum => t!("archive-bad-checksum"),
            Self::WrongSize => t!("archive-wrong-size"),
            Self::Encrypted => t!("archive-encrypted"),
            Self::Implausible => t!("archive-implausible"),
            Self::Unlisted => t!("archive-unlisted"),
            Self::Comment => t!("archive-comment"),
            Self::Attributes => t!("archive-attributes"),
            Self::RepeatedName(name) => t!("archive-repeated-name", name = name),
            Self::SpecialFiles => t!("archive-special-files"),
            Self::Method(method) => t!("archive-method", method = method),
            Self::LongHeader { most_bytes } => t!("archive-long-header", limit = most_bytes >> 20),
        })
    }
}
