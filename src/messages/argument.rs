//! What can be put into a message, and how each kind of value is written there.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentValue;

use super::locale;
use crate::text;

/// A number of bytes, to be shown as "1.2 GB".
#[derive(Clone, Copy)]
pub(crate) struct Size(pub u64);

pub(crate) trait Argument<'a> {
    fn into_value(self) -> FluentValue<'a>;
}

macro_rules! arguments {
    ($($kind:ty),* => |$value:ident| $conversion:expr) => {
        $(impl<'a> Argument<'a> for $kind {
            fn into_value(self) -> FluentValue<'a> {
                let $value = self;
                $conversion.into()
            }
        })*
    };
}

// A number chooses among a message's plural forms, and is grouped as the locale does it.
arguments!(u32, u64, usize, i64 => |number| number);
arguments!(&'a str, String, &'a String, Cow<'a, str> => |text| text);
arguments!(&'a Path, &'a PathBuf => |path| text::path(path));
arguments!(&'a OsStr => |name| text::name(name));
arguments!(Size => |size| locale::size(size.0));
