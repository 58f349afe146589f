//! Numbers, sizes and dates as the user's locale writes them. Without a locale, as under `LANG=C`,
//! numbers are English and dates are ISO's.

use std::cell::Cell;
use std::sync::OnceLock;
use std::time::Duration;

use icu_datetime::FixedCalendarDateTimeFormatter as Formatter;
use icu_datetime::fieldsets::{YMD, YMDT};
use icu_datetime::input::{Date, DateTime, Time};
use icu_datetime::options::{TimePrecision, YearStyle};
use icu_decimal::DecimalFormatter;
use icu_locale_core::{Locale, locale};

use super::{PSEUDO_LOCALE, t};

static LOCALE: OnceLock<Option<Locale>> = OnceLock::new();

thread_local! {
    static IS_FOR_PROGRAMS: Cell<bool> = const { Cell::new(false) };
    static PLAIN_DECIMALS: DecimalFormatter = decimals(&locale!("en"));
    static LOCAL_DECIMALS: DecimalFormatter = decimals(chosen().unwrap_or(&locale!("en")));
}

fn decimals(locale: &Locale) -> DecimalFormatter {
    DecimalFormatter::try_new(locale.into(), Default::default()).expect("the data is built in")
}

/// Meanwhile this thread says everything as without a locale, so that JSON and CSV are the same everywhere.
pub(crate) fn for_programs<T>(write: impl FnOnce() -> T) -> T {
    let before = IS_FOR_PROGRAMS.replace(true);
    let result = write();
    IS_FOR_PROGRAMS.set(before);
    result
}

pub(crate) fn follow_system() {
    set_locale(&sys_locale::get_locale().unwrap_or_default());
}

/// Takes a tag such as `de-AT`. It holds for the whole process, and only before the first message.
pub fn set_locale(tag: &str) {
    LOCALE.get_or_init(|| tag.parse().ok());
}

fn chosen() -> Option<&'static Locale> {
    LOCALE
        .get_or_init(|| None)
        .as_ref()
        .filter(|_| !IS_FOR_PROGRAMS.get())
}

pub(super) fn is_pseudo() -> bool {
    chosen().is_some_and(|locale| locale.normalizing_eq(PSEUDO_LOCALE))
}

/// From the form that Rust writes, such as `1200.5`.
pub(crate) fn decimal(plain: &str) -> String {
    let decimals = if chosen().is_some() {
        &LOCAL_DECIMALS
    } else {
        &PLAIN_DECIMALS
    };
    match plain.parse() {
        Ok(decimal) => decimals.with(|formatter| formatter.format(&decimal).to_string()),
        Err(_) => plain.to_owned(),
    }
}

pub(crate) fn number(number: impl Into<u64>) -> String {
    decimal(&number.into().to_string())
}

pub(crate) fn size(bytes: u64) -> String {
    let plain = bytesize::ByteSize(bytes).display().si().to_string();
    let (amount, unit) = plain.split_once(' ').expect("a size has a unit");
    t!("size", amount = decimal(amount), unit = unit)
}

/// Rounded to its largest unit.
pub(crate) fn duration(duration: Duration) -> String {
    let rounded = |unit: u64| (duration.as_secs() + unit / 2) / unit;
    match duration.as_secs() {
        0..90 => t!("seconds", count = rounded(1)),
        90..5400 => t!("minutes", count = rounded(60)),
        _ => t!("hours", count = rounded(3600)),
    }
}

pub(crate) fn date(unix_seconds: i64) -> String {
    let Some(local) = local_time(unix_seconds) else {
        return t!("date-out-of-range");
    };
    let by_locale = || {
        let fields = YMD::medium().with_year_style(YearStyle::Full);
        let formatter = Formatter::try_new(chosen()?.into(), fields).ok()?;
        Some(formatter.format(&gregorian(local)?.date).to_string())
    };
    by_locale().unwrap_or_else(|| local.strftime("%Y-%m-%d").to_string())
}

pub(crate) fn date_and_time(unix_seconds: i64) -> String {
    local_time(unix_seconds).map_or_else(|| t!("date-out-of-range"), clock_time)
}

/// As a clock showed it, in whichever zone that was.
pub(crate) fn clock_time(local: jiff::civil::DateTime) -> String {
    let by_locale = || {
        let fields = YMDT::short()
            .with_year_style(YearStyle::Full)
            .with_time_precision(TimePrecision::Minute);
        let formatter = Formatter::try_new(chosen()?.into(), fields).ok()?;
        Some(formatter.format(&gregorian(local)?).to_string())
    };
    by_locale().unwrap_or_else(|| local.strftime("%Y-%m-%d %H:%M").to_string())
}

pub(crate) fn local_time(unix_seconds: i64) -> Option<jiff::civil::DateTime> {
    let time = jiff::Timestamp::from_second(unix_seconds).ok()?;
    Some(jiff::tz::TimeZone::system().to_datetime(time))
}

fn gregorian(local: jiff::civil::DateTime) -> Option<DateTime<icu_calendar::Gregorian>> {
    let (year, month, day) = (local.year().into(), local.month() as u8, local.day() as u8);
    Some(DateTime {
        date: Date::try_new_gregorian(year, month, day).ok()?,
        time: Time::try_new(local.hour() as u8, local.minute() as u8, 0, 0).ok()?,
    })
}
