//! The words that flags take for types from below, which know nothing of clap.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::content::checksums::Checksum;
use crate::messages::t;
use crate::model::{Algorithm, Matching};
use crate::report::Format;
use crate::report::similar::kind_word;
use crate::similar::{MediaKind, Strictness};

impl ValueEnum for Algorithm {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for Checksum {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self::Blake3,
            Self::Sha256,
            Self::Sha512,
            Self::Sha1,
            Self::Md5,
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for Matching {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Anywhere, Self::Across, Self::Within]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Anywhere => PossibleValue::new("anywhere"),
            Self::Across => PossibleValue::new("across").help(t!("matching-help-across")),
            Self::Within => PossibleValue::new("within").help(t!("matching-help-within")),
        })
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Text, Self::Json, Self::Csv]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Text => "text",
            Self::Json => "json",
            Self::Csv => "csv",
        }))
    }
}

impl ValueEnum for Strictness {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Strict => PossibleValue::new("strict").help(t!("help-strictness-strict")),
            Self::Normal => PossibleValue::new("normal").help(t!("help-strictness-normal")),
            Self::Loose => PossibleValue::new("loose").help(t!("help-strictness-loose")),
        })
    }
}

impl ValueEnum for MediaKind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(kind_word(*self)))
    }
}
