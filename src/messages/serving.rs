//! Why a vault cannot be served.

use std::fmt;

use super::t;
use crate::error::ServeFault;
use crate::text;

impl fmt::Display for ServeFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotAFolder => t!("serve-not-a-folder"),
            Self::DriveAway { point, record } => {
                t!("serve-drive-away", point = point, record = record)
            }
            Self::BadAddress => t!("serve-bad-address"),
            Self::CannotListen { host, port, source } => t!(
                "serve-cannot-listen",
                host = text::name(host.as_ref()),
                port = port.to_string(),
                cause = super::cause(source)
            ),
            Self::BadTokenFile { file, longest } => {
                t!("serve-bad-token-file", file = file, longest = *longest)
            }
            Self::BadTokenVariable { longest } => {
                t!("serve-bad-token-variable", longest = *longest)
            }
        })
    }
}
