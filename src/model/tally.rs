//! Counting files and their bytes together.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Tally {
    pub files: u64,
    pub bytes: u64,
}

impl Tally {
    /// So many files of one size.
    pub(crate) fn of(files: usize, size: u64) -> Self {
        Self {
            files: files as u64,
            bytes: size.saturating_mul(files as u64),
        }
    }

    pub(crate) fn file(bytes: u64) -> Self {
        Self { files: 1, bytes }
    }
}

impl std::ops::AddAssign for Tally {
    /// Saturates, as a few sparse files can claim more bytes than fit.
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            files: self.files + other.files,
            bytes: self.bytes.saturating_add(other.bytes),
        };
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut total = Self::default();
        for part in parts {
            total += part;
        }
        total
    }
}
