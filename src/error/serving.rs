//! Why a vault cannot be served.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum ServeFault {
    NotAFolder,
    DriveAway {
        point: PathBuf,
        /// The file that remembers it.
        record: PathBuf,
    },
    BadAddress,
    CannotListen {
        host: String,
        port: u16,
        source: io::Error,
    },
    BadTokenFile {
        file: PathBuf,
        longest: usize,
    },
    BadTokenVariable {
        longest: usize,
    },
}
