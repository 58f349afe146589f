//! Names are kept as the bytes of `OsStr::as_encoded_bytes`, and this is the way back. Those bytes may
//! come from a stored file, so the unchecked conversion of the standard library will not do.

use std::borrow::Cow;
use std::ffi::OsStr;

#[cfg(unix)]
pub(crate) fn name_from_bytes(bytes: &[u8]) -> Cow<'_, OsStr> {
    use std::os::unix::ffi::OsStrExt;
    OsStr::from_bytes(bytes).into()
}

/// Names are WTF-8: UTF-8 in which half a surrogate pair may stand alone.
#[cfg(windows)]
pub(crate) fn name_from_bytes(bytes: &[u8]) -> Cow<'_, OsStr> {
    use std::ffi::OsString;
    use std::os::windows::ffi::OsStringExt;

    let mut units = Vec::new();
    let mut rest = bytes;
    loop {
        let valid = rest.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        if valid.len() == bytes.len() {
            return OsStr::new(valid).into();
        }
        units.extend(valid.encode_utf16());
        let (unit, length) = match rest[valid.len()..] {
            [] => return OsString::from_wide(&units).into(),
            [0xed, high @ 0xa0..=0xbf, low @ 0x80..=0xbf, ..] => (
                0xd000 | (u16::from(high & 0x3f) << 6) | u16::from(low & 0x3f),
                3,
            ),
            _ => (char::REPLACEMENT_CHARACTER as u16, 1),
        };
        units.push(unit);
        rest = &rest[valid.len() + length..];
    }
}
