//! Reading a versioned JSON file that a person may have opened and saved again.

use std::io::Read;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::error::{At, Error, Result};

pub fn read<T: DeserializeOwned>(
    from: impl Read,
    path: &Path,
    what: &'static str,
    known_version: u64,
) -> Result<T> {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    let mut bytes = Vec::new();
    encoding_rs_io::DecodeReaderBytes::new(from)
        .read_to_end(&mut bytes)
        .at(path)?;
    // Serde would read a list as the fields in their order.
    match bytes.trim_ascii_start().first() {
        Some(b'{') => {}
        Some(_) => {
            return Err(Error::malformed(
                path,
                what,
                "expected `{` to begin it, at line 1",
            ));
        }
        None => return Err(Error::malformed(path, what, "it is empty")),
    }
    let malformed = |error| Error::malformed(path, what, error);
    Error::check_version(
        path,
        serde_json::from_slice::<Header>(&bytes)
            .map_err(malformed)?
            .version,
        known_version,
    )?;
    serde_json::from_slice(&bytes).map_err(malformed)
}
