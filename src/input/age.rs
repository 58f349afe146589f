//! Ages as people type them.

use jiff::{Span, ZonedDateTime};

use super::notation::{Notation, TimeUnit, narrowed, split_number};
use crate::error::{FindingError, Result};

/// The Unix time that lies `30d`, `8 weeks` or `1,5 Jahre` back. A bare number is days.
pub fn time_ago(typed: &str, notation: &Notation) -> Result<i64> {
    let age = narrowed(typed).to_lowercase();
    let spans = in_words(&age, notation).or_else(|| Some(vec![in_standard_form(&age)?]));
    let back = |then: ZonedDateTime, span: Span| then.checked_sub(span).ok();
    match spans.and_then(|spans| spans.into_iter().try_fold(ZonedDateTime::now(), back)) {
        Some(then) => Ok(then.timestamp().as_second()),
        None => Err(FindingError::UnclearAge(typed.into()).into()),
    }
}

/// Numbers, each with a word of the notation.
fn in_words(age: &str, notation: &Notation) -> Option<Vec<Span>> {
    let mut spans = Vec::new();
    let mut rest = age;
    loop {
        let (number, after) = split_number(rest);
        let word_end = after.find(|c: char| c.is_ascii_digit());
        let (word, next) = after.split_at(word_end.unwrap_or(after.len()));
        let unit = if word.is_empty() && spans.is_empty() {
            TimeUnit::Day
        } else {
            notation.time_unit(word)?
        };
        spans.extend(whole_and_part(&notation.plain_number(&number), unit)?);
        if next.is_empty() {
            return Some(spans);
        }
        rest = next;
    }
}

/// Whole units go by the calendar, and a part of one by its mean length.
fn whole_and_part(number: &str, unit: TimeUnit) -> Option<[Span; 2]> {
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, "0"));
    // "1,000 days" must not be taken for one day.
    if fraction.len() > 2 {
        return None;
    }
    let whole: i64 = whole.parse().ok()?;
    let fraction: f64 = format!("0.{fraction}").parse().ok()?;
    let (span, hours) = match unit {
        TimeUnit::Hour => (Span::new().try_hours(whole), 1.0),
        TimeUnit::Day => (Span::new().try_days(whole), 24.0),
        TimeUnit::Week => (Span::new().try_weeks(whole), 168.0),
        TimeUnit::Month => (Span::new().try_months(whole), 730.5),
        TimeUnit::Year => (Span::new().try_years(whole), 8766.0),
    };
    let part = Span::new().try_seconds((fraction * hours * 3600.0) as i64);
    Some([span.ok()?, part.ok()?])
}

/// Such as `90 minutes` or `P30D`.
fn in_standard_form(age: &str) -> Option<Span> {
    // "6m" would be minutes, where months are far more likely to be meant.
    if age.ends_with('m') {
        return None;
    }
    age.parse().ok().filter(|span: &Span| !span.is_negative())
}
