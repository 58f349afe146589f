//! An archive is unpacked only if all of its bytes are accounted for.
