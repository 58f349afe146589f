//! The four codings of a fax. The `fax` crate has their code tables, but decoders for only two.

use fax::BitReader;
use fax::maps::{Mode, black, mode, white};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scheme {
    /// Runs, with each row starting on a byte.
    Aligned,
    /// Runs, with a mark before each row.
    Group3,
    /// The same, but a bit after the mark may say that the row is coded as in Group 4.
    Group3Mixed,
    /// Each row by how it differs from the one above.
    Group4,
}

/// The places at which the colour changes. A row starts white.
#[derive(Default)]
struct Row(Vec<usize>);

impl Row {
    fn is_black(&self) -> bool {
        self.0.len() % 2 == 1
    }

    fn change_at(&mut self, place: usize) {
        // A run of no length is no change.
        if self.0.pop_if(|last| *last == place).is_none() {
            self.0.push(place);
        }
    }
}

/// The rows up to the first fault, packed, with a 1 for black.
pub(super) fn decode(mut stored: Vec<u8>, scheme: Scheme, width: usize, rows: usize) -> Vec<u8> {
    // The tables look further ahead than the last code reaches.
    stored.extend([0; 4]);
    let mut bits = fax::slice_reader(&stored);
    let mut packed = Vec::new();
    let mut above = Row::default();
    for _ in 0..rows {
        let Some(row) = next_row(&mut bits, scheme, &above, width) else {
            break;
        };
        let start = packed.len();
        packed.resize(start + width.div_ceil(8), 0);
        for run in row.0.chunks(2) {
            for x in run[0]..width.min(*run.get(1).unwrap_or(&width)) {
                packed[start + x / 8] |= 0x80 >> (x % 8);
            }
        }
        above = row;
    }
    packed
}

fn next_row(bits: &mut impl BitReader, scheme: Scheme, above: &Row, width: usize) -> Option<Row> {
    match scheme {
        Scheme::Aligned => bits.consume(bits.bits_to_byte_boundary()).ok()?,
        Scheme::Group4 => return by_differences(bits, above, width),
        Scheme::Group3 | Scheme::Group3Mixed => {
            // The mark is eleven or more zeros and a one.
            if bits.peek(11)? == 0 {
                while !next_bit(bits)? {}
            }
            if scheme == Scheme::Group3Mixed && !next_bit(bits)? {
                return by_differences(bits, above, width);
            }
        }
    }
    let mut row = Row::default();
    let mut place = 0;
    while place < width {
        place += run(bits, row.is_black())?;
        row.change_at(place);
    }
    Some(row)
}

fn next_bit(bits: &mut impl BitReader) -> Option<bool> {
    let bit = bits.peek(1)?;
    bits.consume(1).ok()?;
    Some(bit == 1)
}

fn run(bits: &mut impl BitReader, is_black: bool) -> Option<usize> {
    let mut length = 0;
    loop {
        let part = if is_black {
            black::decode(bits)
        } else {
            white::decode(bits)
        }?;
        length += usize::from(part);
        if part < 64 {
            return Some(length);
        }
    }
}

fn by_differences(bits: &mut impl BitReader, above: &Row, width: usize) -> Option<Row> {
    let mut row = Row::default();
    // Nothing while it is still before the first pixel.
    let mut reached: Option<usize> = None;
    while reached < Some(width) {
        // The next change above that is to the other colour.
        let mut next = above.0.partition_point(|&change| Some(change) <= reached);
        next += usize::from((next % 2 == 1) != row.is_black());
        let change_above =
            |index: usize| above.0.get(index).map_or(width, |&place| place.min(width));
        let mut place = reached.unwrap_or(0);
        match mode::decode(bits)? {
            Mode::Pass => place = change_above(next + 1),
            Mode::Vertical(shift) => {
                place = change_above(next)
                    .checked_add_signed(shift.into())
                    .filter(|&shifted| shifted >= place)?;
                row.change_at(place);
            }
            Mode::Horizontal => {
                for _ in 0..2 {
                    place += run(bits, row.is_black())?;
                    row.change_at(place);
                }
            }
            Mode::Extension | Mode::EOF => return None,
        }
        reached = Some(place);
    }
    Some(row)
}
