//! Every sentence that a person reads. The words are Fluent messages in `assets/messages`; the modules
//! below this one return enums, and the files here say them.

mod argument;
mod errors;
mod finding_errors;
mod findings;
mod language;
mod locale;
mod merging;
mod near_copies;
mod objections;
mod obstacles;
mod pseudo;
mod review;
mod runs;
mod serving;
mod skips;
mod stored;
mod usage;
mod vault;

pub(crate) use argument::{Argument, Size};
pub(crate) use language::lookup;
pub use locale::set_locale;
pub(crate) use locale::{
    clock_time, date, date_and_time, decimal, duration, follow_system, for_programs, local_time,
    number, size,
};
pub use pseudo::{PSEUDO_LOCALE, from_pseudo};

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
