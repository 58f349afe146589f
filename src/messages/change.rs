//! A size before and after a change, which must not read as no change.

use super::locale::{size, size_to};

const MOST_DECIMALS: usize = 3;

/// "35.41 GB" and "35.47 GB", where both would be rounded to "35.4 GB".
pub fn sizes_told_apart(sizes: [u64; 2]) -> [String; 2] {
    let usual = sizes.map(size);
    if usual[0] != usual[1] {
        return usual;
    }
    for decimals in 2..=MOST_DECIMALS {
        let finer = sizes.map(|bytes| size_to(bytes, decimals));
        if finer[0] != finer[1] {
            return finer;
        }
    }
    usual
}
