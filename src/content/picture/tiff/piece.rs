//! From a page's strips or tiles to its samples, each of 8 bits and side by side.

use std::io::{self, Read};

use weezl::BitOrder;
use weezl::decode::Configuration;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::directory::{Directory, tag};
use super::{YCBCR, fax};
use crate::content::picture::{read_range, undecodable};
use crate::model::{Control, PictureFault};

#[derive(Clone, Copy, PartialEq)]
enum Codec {
    None,
    Fax(fax::Scheme),
    Lzw,
    Jpeg,
    Deflate,
    PackBits,
}

pub(super) struct Layout {
    width: usize,
    height: usize,
    pub bits: usize,
    /// Of a pixel.
    pub samples: usize,
    /// Of a pixel in one piece: all of them, or one if each has a plane to itself.
    piece_samples: usize,
    piece_width: usize,
    piece_height: usize,
    /// The pixels, across and down, that share one colour.
    colour_block: [usize; 2],
    codec: Codec,
    /// A sample is stored as its difference from the one to its left.
    has_differences: bool,
    has_low_bit_first: bool,
    is_big_endian: bool,
}

impl Layout {
    pub(super) fn of(directory: &Directory, size: [u32; 2], photometric: u32) -> Option<Self> {
        let number = |tag, default| directory.number(tag).unwrap_or(default) as usize;
        let codec = match number(tag::COMPRESSION, 1) {
            1 => Codec::None,
            2 => Codec::Fax(fax::Scheme::Aligned),
            3 if number(tag::FAX_OPTIONS, 0) & 1 == 0 => Codec::Fax(fax::Scheme::Group3),
            3 => Codec::Fax(fax::Scheme::Group3Mixed),
            4 => Codec::Fax(fax::Scheme::Group4),
            5 => Codec::Lzw,
            7 => Codec::Jpeg,
            8 | 32946 => Codec::Deflate,
            32773 => Codec::PackBits,
            _ => return None,
        };
        let colour_block = match directory.numbers(tag::SUBSAMPLING)[..] {
            _ if photometric != YCBCR || codec == Codec::Jpeg => [1, 1],
            [across @ 1..=4, down @ 1..=4] => [across as usize, down as usize],
            _ => [2, 2],
        };
        let [width, height] = size;
        let strip_height = number(tag::ROWS_PER_STRIP, height).min(height as usize);
        let samples = number(tag::SAMPLES, 1);
        let predictor = number(tag::PREDICTOR, 1);
        let layout = Self {
            width: width as usize,
            height: height as usize,
            bits: number(tag::BITS, 1),
            samples,
            piece_samples: if number(tag::PLANAR, 1) == 2 {
                1
            } else {
                samples
            },
            piece_width: number(tag::TILE_WIDTH, width),
            piece_height: number(tag::TILE_HEIGHT, strip_height as u32),
            colour_block,
            codec,
            has_differences: predictor == 2 && matches!(codec, Codec::Lzw | Codec::Deflate),
            has_low_bit_first: number(tag::FILL_ORDER, 1) == 2 && codec != Codec::Jpeg,
            is_big_endian: directory.tiff.is_big_endian,
        };
        let is_sound = (1..=16).contains(&samples)
            && layout.piece_width > 0
            && layout.piece_height > 0
            && predictor <= 2
            && (!layout.has_differences || matches!(layout.bits, 8 | 16))
            && (codec != Codec::Jpeg || layout.bits == 8)
            && (colour_block == [1, 1] || (layout.bits == 8 && layout.piece_samples == 3));
        is_sound.then_some(layout)
    }

    pub(super) fn is_lossy(&self) -> bool {
        self.codec == Codec::Jpeg || self.colour_block != [1, 1]
    }

    fn row_bytes(&self) -> usize {
        (self.piece_width * self.piece_samples * self.bits).div_ceil(8)
    }

    /// What one piece takes, as it is stored and as it is unpacked.
    pub(super) fn piece_bytes(&self) -> u64 {
        let copies = if self.codec == Codec::None { 1 } else { 2 };
        (self.row_bytes() as u64).saturating_mul(self.piece_height as u64 * copies)
    }

    /// Also says whether some are lost.
    pub(super) fn read(
        &self,
        directory: &Directory,
        control: &Control,
    ) -> io::Result<(Vec<u8>, bool)> {
        let across = self.width.div_ceil(self.piece_width);
        let in_plane = across * self.height.div_ceil(self.piece_height);
        let count = in_plane * (self.samples / self.piece_samples);
        let tables = directory.bytes(tag::JPEG_TABLES).unwrap_or_default();
        let pieces = directory.pieces();
        let mut samples = vec![0; self.width * self.height * self.samples];
        let mut is_damaged = pieces.len() < count;
        let mut has_any = false;
        for (index, &(offset, length)) in pieces.iter().take(count).enumerate() {
            control.check()?;
            let left = index % in_plane % across * self.piece_width;
            let top = index % in_plane / across * self.piece_height;
            let rows = self.piece_height.min(self.height - top);
            // No codec makes a piece much larger, though a fax of a fine pattern comes close.
            let longest = (self.row_bytes() * self.piece_height) as u64 * 8 + 4096;
            let stored = read_range(directory.tiff.file, offset, length.min(longest))?;
            let mut piece = self.unpack(stored, rows, &tables);
            is_damaged |= piece.len() < rows * self.row_bytes();
            let row_samples = self.piece_width.min(self.width - left) * self.piece_samples;
            for (y, row) in piece
                .chunks_exact_mut(self.row_bytes())
                .take(rows)
                .enumerate()
            {
                has_any = true;
                let start = ((top + y) * self.width + left) * self.samples + index / in_plane;
                self.add_up(row);
                self.place(row, row_samples, &mut samples[start..]);
            }
        }
        if !has_any {
            return Err(undecodable(PictureFault::CutShort));
        }
        Ok((samples, is_damaged))
    }

    /// As many of the rows as can be had.
    fn unpack(&self, mut stored: Vec<u8>, rows: usize, jpeg_tables: &[u8]) -> Vec<u8> {
        if self.has_low_bit_first {
            for byte in &mut stored {
                *byte = byte.reverse_bits();
            }
        }
        let [across, down] = self.colour_block;
        let length = match self.colour_block {
            [1, 1] => rows * self.row_bytes(),
            _ => self.piece_width.div_ceil(across) * rows.div_ceil(down) * (across * down + 2),
        };
        let piece = match self.codec {
            Codec::None => stored,
            Codec::Fax(scheme) => fax::decode(stored, scheme, self.piece_width, rows),
            Codec::Lzw => lzw(&stored, length),
            Codec::Jpeg => self.jpeg(jpeg_tables, &stored).unwrap_or_default(),
            Codec::Deflate => deflate(&stored, length),
            Codec::PackBits => pack_bits(&stored, length),
        };
        match self.colour_block {
            [1, 1] => piece,
            _ => self.spread_colour(&piece, rows),
        }
    }

    /// The samples as they are, since the page's tags say what they mean.
    fn jpeg(&self, tables: &[u8], stored: &[u8]) -> Option<Vec<u8>> {
        // Both are whole files, with a start and an end marker of two bytes.
        let joined = match tables.split_last_chunk::<2>() {
            Some((tables, _)) => [tables, stored.get(2..)?].concat(),
            None => stored.to_vec(),
        };
        let options = DecoderOptions::default()
            .set_max_width(self.piece_width)
            .set_max_height(self.piece_height.next_multiple_of(16));
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(joined), options);
        decoder.decode_headers().ok()?;
        let colours = decoder.input_colorspace()?;
        decoder.set_options(options.jpeg_set_out_colorspace(colours));
        if decoder.dimensions()?.0 * colours.num_components() != self.row_bytes() {
            return None;
        }
        decoder.decode().ok()
    }

    /// A block holds the brightness of each of its pixels, and then their one colour.
    fn spread_colour(&self, blocks: &[u8], rows: usize) -> Vec<u8> {
        let [across, down] = self.colour_block;
        let block_bytes = across * down + 2;
        let band_bytes = self.piece_width.div_ceil(across) * block_bytes;
        let mut piece = Vec::new();
        for y in 0..rows.min(blocks.len() / band_bytes * down) {
            for x in 0..self.piece_width {
                let block =
                    &blocks[y / down * band_bytes + x / across * block_bytes..][..block_bytes];
                piece.push(block[y % down * across + x % across]);
                piece.extend(&block[across * down..]);
            }
        }
        piece
    }

    fn add_up(&self, row: &mut [u8]) {
        if !self.has_differences {
            return;
        }
        let step = self.piece_samples;
        if self.bits == 16 {
            let (row, _) = row.as_chunks_mut::<2>();
            for at in step..row.len() {
                let sum = self.wide(row[at]).wrapping_add(self.wide(row[at - step]));
                row[at] = if self.is_big_endian {
                    sum.to_be_bytes()
                } else {
                    sum.to_le_bytes()
                };
            }
        } else {
            for at in step..row.len() {
                row[at] = row[at].wrapping_add(row[at - step]);
            }
        }
    }

    fn wide(&self, bytes: [u8; 2]) -> u16 {
        if self.is_big_endian {
            u16::from_be_bytes(bytes)
        } else {
            u16::from_le_bytes(bytes)
        }
    }

    /// Scales the first `count` samples of a row to 8 bits.
    fn place(&self, row: &[u8], count: usize, samples: &mut [u8]) {
        let step = self.samples / self.piece_samples;
        if self.bits == 8 && step == 1 {
            return samples[..count].copy_from_slice(&row[..count]);
        }
        let most = (1 << self.bits) - 1;
        for (at, sample) in samples.iter_mut().step_by(step).take(count).enumerate() {
            let level = if self.bits == 16 {
                u32::from(self.wide([row[2 * at], row[2 * at + 1]]))
            } else {
                let first_bit = at * self.bits;
                let byte = |index| row.get(first_bit / 8 + index).copied().unwrap_or(0);
                let window = u32::from_be_bytes([0, byte(0), byte(1), byte(2)]);
                (window >> (24 - first_bit % 8 - self.bits)) & most
            };
            *sample = ((level * 255 + most / 2) / most) as u8;
        }
    }
}

fn lzw(mut stored: &[u8], length: usize) -> Vec<u8> {
    let configuration = match stored {
        // Before version 6 of the standard, codes began with their lowest bit.
        [0, second, ..] if second & 1 == 1 => Configuration::new(BitOrder::Lsb, 8),
        _ => Configuration::with_tiff_size_switch(BitOrder::Msb, 8),
    };
    let mut decoder = configuration.with_yield_on_full_buffer(true).build();
    let mut piece = vec![0; length];
    let mut filled = 0;
    while filled < length {
        let step = decoder.decode_bytes(stored, &mut piece[filled..]);
        stored = &stored[step.consumed_in..];
        filled += step.consumed_out;
        if step.status.is_err() || step.consumed_in + step.consumed_out == 0 {
            break;
        }
    }
    piece.truncate(filled);
    piece
}

fn deflate(stored: &[u8], length: usize) -> Vec<u8> {
    let mut piece = Vec::with_capacity(length + 1);
    // Asking for one more has the checksum checked.
    let mut decoder = flate2::bufread::ZlibDecoder::new(stored).take(length as u64 + 1);
    if decoder.read_to_end(&mut piece).is_err() {
        piece.truncate(length - 1);
    }
    piece
}

fn pack_bits(mut stored: &[u8], length: usize) -> Vec<u8> {
    let mut piece = Vec::with_capacity(length);
    while piece.len() < length
        && let [header, rest @ ..] = stored
    {
        let header = usize::from(*header);
        stored = match (header, rest) {
            (128, _) => rest,
            (..128, _) => {
                let (literal, rest) = rest.split_at(rest.len().min(header + 1));
                piece.extend(literal);
                rest
            }
            (_, [byte, rest @ ..]) => {
                piece.resize(piece.len() + 257 - header, *byte);
                rest
            }
            _ => rest,
        };
    }
    piece
}
