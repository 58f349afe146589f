//! Why one version is the best, and why an archive is left alone.

use std::fmt;

use super::t;
use crate::model::ArchiveFault;
use crate::similar::Merit;
use crate::text;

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
        })
    }
}

impl fmt::Display for ArchiveFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Damaged(detail) => t!("archive-damaged", detail = text::name(detail.as_ref())),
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
