//! Numbers, sizes and dates as the user's locale writes them. Without a locale, as under `LANG=C`,
//! numbers are English and dates are ISO's.

use std::time::Duration;

use icu_datetime::FixedCalendarDateTimeFormatter as Formatter;
use icu_datetime::fieldsets::{YMD, YMDT};
use icu_datetime::input::{Date, DateTime, Time};
use icu_datetime::options::{TimePrecision, YearStyle};

use super::formats::{decimal, for_dates};
use super::{Language, t};

pub(crate) fn number(number: impl Into<u64>) -> String {
    decimal(&number.into().to_string())
}

pub(crate) fn size(bytes: u64) -> String {
    size_to(bytes, 1)
}

pub(super) fn size_to(bytes: u64, decimals: usize) -> String {
    let plain = format!("{:.decimals$}", bytesize::ByteSize(bytes).display().si());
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
        let locale = for_dates()?;
        // A month's name in another language than the sentence's would look like a fault.
        let fields = if locale.id.language == Language::in_use().locale().id.language {
            YMD::medium()
        } else {
            YMD::short()
        };
        let fields = fields.with_year_style(YearStyle::Full);
        let formatter = Formatter::try_new(locale.into(), fields).ok()?;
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
        let formatter = Formatter::try_new(for_dates()?.into(), fields).ok()?;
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
