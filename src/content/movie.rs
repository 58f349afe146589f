//! When an MP4 or QuickTime movie was recorded, as its header says.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};

/// The header counts seconds from 1904.
const SECONDS_BEFORE_1970: u64 = 2_082_844_800;
/// Among its neighbours. A camera writes a handful.
const MOST_BOXES: usize = 64;

/// In seconds since 1970. Nothing for another kind of file, or if the clock was not set.
pub(crate) fn recorded(mut file: &File) -> Option<i64> {
    file.rewind().ok()?;
    enter(file, b"moov")?;
    enter(file, b"mvhd")?;
    let [version, ..] = read::<4>(file)?;
    let since_1904 = match version {
        0 => u32::from_be_bytes(read(file)?).into(),
        _ => u64::from_be_bytes(read(file)?),
    };
    let seconds = since_1904.checked_sub(SECONDS_BEFORE_1970)?;
    i64::try_from(seconds).ok().filter(|&seconds| seconds > 0)
}

/// Moves on to the contents of the next box of this kind.
fn enter(mut file: &File, kind: &[u8; 4]) -> Option<()> {
    for _ in 0..MOST_BOXES {
        let size = u32::from_be_bytes(read(file)?);
        let found = read(file)?;
        let rest = match size {
            1 => u64::from_be_bytes(read(file)?).checked_sub(16),
            _ => u64::from(size).checked_sub(8),
        };
        if found == *kind {
            return Some(());
        }
        file.seek(SeekFrom::Current(rest?.try_into().ok()?)).ok()?;
    }
    None
}

fn read<const N: usize>(mut file: &File) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).ok()?;
    Some(bytes)
}
