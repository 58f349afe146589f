//! Why a vault on another machine cannot be used.

use std::fmt;

use super::t;
use crate::error::AddressFault;
use crate::model::RemoteFault;
use crate::text;

impl fmt::Display for RemoteFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoToken => t!("remote-no-token"),
            Self::NoKeys => t!("remote-no-keys"),
            Self::Away => t!("remote-away"),
            Self::TooSlow => t!("remote-too-slow"),
            Self::Busy => t!("remote-busy"),
            Self::Refused => t!("remote-refused"),
            Self::Full => t!("remote-full"),
            Self::NotAVault => t!("remote-not-a-vault"),
            Self::NoBucket => t!("remote-no-bucket"),
            Self::Forbidden => t!("remote-forbidden"),
            Self::Unlisted => t!("remote-unlisted"),
            Self::Redirected => t!("remote-redirected"),
            Self::OtherRegion(region) => {
                t!("remote-other-region", region = text::name(region.as_ref()))
            }
            Self::BeingPruned => t!("remote-being-pruned"),
            Self::NotKept => t!("remote-not-kept"),
            Self::Untrusted(cause) => t!("remote-untrusted", cause = text::name(cause.as_ref())),
            Self::Answered(answer) => t!("remote-answered", answer = text::name(answer.as_ref())),
        })
    }
}

impl fmt::Display for AddressFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Malformed(cause) => t!("address-malformed", cause = cause),
            Self::UnknownKind(kind) => t!("address-unknown-kind", kind = kind),
            Self::MayHoldSecret => t!("address-may-hold-secret"),
            Self::BadBucket => t!("address-bad-bucket"),
            Self::BadRegion(region) => {
                t!("address-bad-region", region = text::name(region.as_ref()))
            }
        })
    }
}
