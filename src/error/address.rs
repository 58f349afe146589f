//! What can be wrong with a vault's address.

#[derive(Debug, thiserror::Error)]
pub enum AddressFault {
    /// In the parser's words.
    Malformed(String),
    /// With its scheme.
    UnknownKind(String),
    MayHoldSecret,
    BadBucket,
    BadRegion(String),
}
