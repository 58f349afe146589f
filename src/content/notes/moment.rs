//! A time as a photo gives it: to any precision, and with or without its zone.

use std::sync::LazyLock;

use jiff::civil::DateTime;
use jiff::{SignedDuration, Timestamp};
use regex::Regex;
use serde::{Deserialize, Serialize};

/// What a date that stops early is filled up with.
const START_OF_YEAR: &str = "0000-01-01T00:00:00";

const TO_THE_MINUTE: usize = "0000-01-01T00:00".len();
/// Every time zone is a whole number of these from UTC, and at most 14 hours.
const QUARTER_HOUR: u64 = 15 * 60;
const WIDEST_ZONE: u64 = 14 * 3600;

/// The forms of EXIF, XMP and IPTC.
static FORM: LazyLock<Regex> = LazyLock::new(|| {
    let date = r"(\d{4})(?:[-:/]?(\d\d)(?:[-:/]?(\d\d))?)?";
    let time = r"(?:[T ](\d\d):?(\d\d)(?::?(\d\d)(?:\.(\d{1,9})\d*)?)?)?";
    let zone = r" ?(?:(Z)|([-+]\d\d):?(\d\d))?";
    Regex::new(&format!("(?-u)^{date}{time}{zone}")).expect("the pattern is valid")
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Moment {
    /// As much of `2019-07-04T12:30:15.25` as is known. An old print may have only its year.
    clock: String,
    /// Minutes ahead of UTC.
    offset: Option<i16>,
    /// It is in UTC, and what the camera's clock showed is not known.
    is_instant: bool,
}

impl Moment {
    /// A camera whose clock was never set writes zeros or blanks, which are no date.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let parts = FORM.captures(text.trim())?;
        let mut clock = String::new();
        for (at, before) in ["", "-", "-", "T", ":", ":", "."].into_iter().enumerate() {
            let Some(part) = parts.get(at + 1) else { break };
            clock += before;
            clock += part.as_str();
        }
        let offset = match (parts.get(9), parts.get(10)) {
            (Some(hours), Some(minutes)) => {
                let (sign, hours) = hours.as_str().split_at(1);
                let size =
                    hours.parse::<i16>().ok()? * 60 + minutes.as_str().parse::<i16>().ok()?;
                Some(if sign == "-" { -size } else { size })
            }
            _ => parts.get(8).map(|_| 0),
        };
        let moment = Self {
            clock,
            offset,
            is_instant: false,
        };
        (moment.clock()?.year() > 0).then_some(moment)
    }

    /// In seconds since 1970.
    pub(super) fn of_instant(seconds: i64) -> Option<Self> {
        let moment = Self::parse(&Timestamp::from_second(seconds).ok()?.to_string())?;
        Some(Self {
            is_instant: true,
            ..moment
        })
    }

    pub(super) fn to_xmp(&self) -> String {
        let clock = &self.clock;
        match self.offset.filter(|_| clock.len() >= TO_THE_MINUTE) {
            None => clock.clone(),
            Some(minutes) => {
                let sign = if minutes < 0 { '-' } else { '+' };
                format!(
                    "{clock}{sign}{:02}:{:02}",
                    minutes.abs() / 60,
                    minutes.abs() % 60
                )
            }
        }
    }

    pub(super) fn clock(&self) -> Option<DateTime> {
        let rest = START_OF_YEAR.get(self.clock.len()..).unwrap_or_default();
        format!("{}{rest}", self.clock).parse().ok()
    }

    fn in_utc(&self) -> Option<DateTime> {
        let offset = SignedDuration::from_mins(self.offset?.into());
        self.clock()?.checked_sub(offset).ok()
    }

    /// As far as both go, they show the same clock or are the same instant.
    pub(super) fn agrees_with(&self, other: &Self) -> bool {
        let shared = self.clock.len().min(other.clock.len());
        let agree = |one: &str, two: &str| {
            one.bytes()
                .zip(two.bytes())
                .take(shared)
                .all(|(a, b)| a == b)
        };
        if agree(&self.clock, &other.clock) {
            return true;
        }
        if self.is_instant != other.is_instant {
            return self.is_a_zone_away_from(other).unwrap_or(false);
        }
        match (self.in_utc(), other.in_utc()) {
            (Some(one), Some(two)) => agree(&format!("{one:.9}"), &format!("{two:.9}")),
            _ => false,
        }
    }

    /// Whoever turned a camera's clock into UTC had to guess its zone.
    fn is_a_zone_away_from(&self, other: &Self) -> Option<bool> {
        let whole = |it: &Self| it.clock()?.with().subsec_nanosecond(0).build().ok();
        let apart = whole(self)?
            .duration_since(whole(other)?)
            .as_secs()
            .unsigned_abs();
        Some(apart <= WIDEST_ZONE && apart.is_multiple_of(QUARTER_HOUR))
    }

    /// It says all that the other does, but perhaps for a zone or a fraction of a second.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.agrees_with(other)
            && self.clock.len() >= other.clock.len().min(START_OF_YEAR.len())
            && (other.is_instant || !self.is_instant)
    }

    /// Takes what another, which agrees with it, knows better.
    pub(super) fn refine(&mut self, other: Self) {
        if !self.covers(&other) {
            // Of an instant and a mere day, the instant says more.
            if other.clock.len() >= self.clock.len() {
                *self = other;
            }
        } else if !other.is_instant && other.clock.starts_with(&self.clock) {
            self.clock = other.clock;
            self.offset = self.offset.or(other.offset);
        }
    }
}
