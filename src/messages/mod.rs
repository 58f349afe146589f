//! Every sentence that a person reads. The words are Fluent messages in `assets/messages`; the modules
//! below this one return enums, and the files here say them.

mod argument;
mod change;
mod errors;
mod finding_errors;
mod findings;
mod formats;
mod language;
mod locale;
mod merging;
mod near_copies;
mod notation;
mod objections;
mod obstacles;
mod pseudo;
mod retold;
mod review;
mod runs;
mod serving;
mod skips;
mod stored;
mod system;
mod usage;
mod vault;

pub(crate) use argument::{Argument, Size};
pub use change::sizes_told_apart;
pub(crate) use formats::decimal;
pub use formats::set_locale;
pub use language::Language;
pub(crate) use language::{follow_system, for_programs, is_plain_english, lookup};
pub(crate) use locale::{clock_time, date, date_and_time, duration, local_time, number, size};
pub(crate) use notation::notation;
pub use pseudo::{PSEUDO_LOCALE, from_pseudo};
pub(crate) use retold::cause;
pub(crate) use system::asks_for_no_translation;

/// The message with this id: `t!("moved-to", files = 3, folder = &path)`.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::lookup(
            $id,
            [$((stringify!($name), $crate::messages::Argument::into_value($value))),*],
        )
    };
}
pub(crate) use t;
