//! The locales that numbers and dates follow, whichever language is spoken.

use std::cell::Cell;
use std::sync::OnceLock;

use icu_decimal::DecimalFormatter;
use icu_locale_core::{Locale, locale};

use super::pseudo::PSEUDO_LOCALE;
use super::system::locale_named;

#[derive(Default)]
struct Formats {
    numbers: Option<Locale>,
    dates: Option<Locale>,
}

static FORMATS: OnceLock<Formats> = OnceLock::new();

thread_local! {
    static IS_FOR_PROGRAMS: Cell<bool> = const { Cell::new(false) };
    static PLAIN_DECIMALS: DecimalFormatter = decimals(&locale!("en"));
    static LOCAL_DECIMALS: DecimalFormatter = decimals(for_numbers().unwrap_or(&locale!("en")));
}

fn decimals(locale: &Locale) -> DecimalFormatter {
    DecimalFormatter::try_new(locale.into(), Default::default()).expect("the data is built in")
}

/// Meanwhile this thread writes numbers and dates as without a locale.
pub(super) fn without_locale<T>(write: impl FnOnce() -> T) -> T {
    let before = IS_FOR_PROGRAMS.replace(true);
    let result = write();
    IS_FOR_PROGRAMS.set(before);
    result
}

/// Takes a tag such as `de-AT`. It holds for the whole process, and only before the first message.
pub fn set_locale(tag: &str) {
    set_formats(tag, tag);
}

pub(super) fn set_formats(numbers: &str, dates: &str) {
    FORMATS.get_or_init(|| Formats {
        numbers: locale_named(numbers),
        dates: locale_named(dates),
    });
}

fn formats() -> Option<&'static Formats> {
    (!IS_FOR_PROGRAMS.get()).then(|| FORMATS.get_or_init(Formats::default))
}

fn for_numbers() -> Option<&'static Locale> {
    formats()?.numbers.as_ref()
}

pub(super) fn for_dates() -> Option<&'static Locale> {
    formats()?.dates.as_ref()
}

pub(super) fn is_pseudo() -> bool {
    for_numbers().is_some_and(|locale| locale.normalizing_eq(PSEUDO_LOCALE))
}

/// What the locale puts between thousands, and before a fraction.
pub(super) fn number_marks() -> Option<(char, char)> {
    for_numbers()?;
    let sample = decimal("1000000.5");
    let mut marks = sample.chars().filter(|mark| !mark.is_numeric());
    Some((marks.next()?, marks.next_back()?))
}

/// From the form that Rust writes, such as `1200.5`.
pub(crate) fn decimal(plain: &str) -> String {
    let decimals = if for_numbers().is_some() {
        &LOCAL_DECIMALS
    } else {
        &PLAIN_DECIMALS
    };
    match plain.parse() {
        Ok(decimal) => decimals.with(|formatter| formatter.format(&decimal).to_string()),
        Err(_) => plain.to_owned(),
    }
}
