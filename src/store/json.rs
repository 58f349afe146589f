//! Reading a versioned JSON file that a person may have opened and saved again.

use std::io::Read;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::error::{At, Error, FileFormat, Flaw, Result};

pub(crate) fn read<T: DeserializeOwned>(
    from: impl Read,
    path: &Path,
    format: FileFormat,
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
    let malformed = |flaw| Error::malformed(path, format, flaw);
    // Serde would read a list as the fields in their order.
    match bytes.trim_ascii_start().first() {
        Some(b'{') => {}
        Some(_) => return Err(malformed(Flaw::NoJsonObject)),
        None => return Err(malformed(Flaw::Empty)),
    }
    let unparsed = |error: serde_json::Error| malformed(Flaw::Syntax(error.to_string()));
    let header: Header = serde_json::from_slice(&bytes).map_err(unparsed)?;
    Error::check_version(path, header.version, known_version)?;
    serde_json::from_slice(&bytes).map_err(unparsed)
}
