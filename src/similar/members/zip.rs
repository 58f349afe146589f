//! The members of a zip, and an account of the bytes around them. The layout is that of PKWARE's
//! APPNOTE.TXT, sections 4.3 and 4.5.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use flate2::CrcReader;
use flate2::bufread::DeflateDecoder;
use zip::{CompressionMethod, ZipArchive};

use super::{
    Member, Names, Pass, Visit, check_comment, check_padding, damaged, drain, read_failure,
    read_padding,
};
use crate::model::ArchiveFault;

type Reader<'a> = BufReader<&'a File>;

/// What the central directory says of a member.
struct Listed {
    name: String,
    raw_name: Vec<u8>,
    is_folder: bool,
    is_symlink: bool,
    is_deflated: bool,
    start: u64,
    packed_size: u64,
    size: u64,
    crc: u32,
}

/// Goes through the file from its first byte to its last, so that nothing can lie in between.
pub(super) fn visit(mut reader: Reader, limit: u64, pass: Pass, visit: Visit) -> io::Result<bool> {
    let members = list(&mut reader, limit)?;
    reader.rewind()?;
    let mut names = Names::default();
    for (at, listed) in members.iter().enumerate() {
        if pass == Pass::Headers {
            if !offer(listed, &mut io::empty(), &mut names, visit)? {
                return Ok(false);
            }
            continue;
        }
        let has_descriptor = read_local_header(&mut reader, listed)?;
        if !read_content(&mut reader, listed, &mut names, visit)? {
            return Ok(false);
        }
        if has_descriptor {
            let next_start = members.get(at + 1).map(|next| next.start);
            read_descriptor(&mut reader, listed, next_start)?;
        }
    }
    if pass == Pass::EveryByte {
        read_directory(&mut reader, members.len())?;
    }
    Ok(true)
}

/// In the order in which they lie in the file.
fn list(reader: &mut Reader, limit: u64) -> io::Result<Vec<Listed>> {
    let archive = ZipArchive::new(reader).map_err(damaged)?;
    let mut members = Vec::with_capacity(archive.len());
    let mut expanded = 0u64;
    for at in 0..archive.len() {
        let entry = archive.by_index_data(at).map_err(damaged)?;
        let method = entry.compression();
        expanded = expanded.saturating_add(entry.size());
        if entry.encrypted() {
            return Err(ArchiveFault::Encrypted.into());
        } else if expanded > limit {
            return Err(ArchiveFault::Implausible.into());
        } else if ![CompressionMethod::Stored, CompressionMethod::Deflated].contains(&method) {
            return Err(ArchiveFault::Method(method.to_string()).into());
        }
        members.push(Listed {
            // Some Windows programs write their own separator.
            name: entry.name().map_err(damaged)?.replace('\\', "/"),
            raw_name: entry.name_raw().to_vec(),
            is_folder: entry.is_dir() && entry.size() == 0,
            is_symlink: entry.is_symlink(),
            is_deflated: method == CompressionMethod::Deflated,
            start: entry.header_start(),
            packed_size: entry.compressed_size(),
            size: entry.size(),
            crc: entry.crc32(),
        });
    }
    members.sort_by_key(|member| member.start);
    Ok(members)
}

fn offer(
    listed: &Listed,
    content: &mut dyn Read,
    names: &mut Names,
    visit: Visit,
) -> io::Result<bool> {
    if listed.is_folder {
        return Ok(true);
    }
    visit(Member {
        path: names.admit(Path::new(&listed.name))?,
        size: listed.size,
        is_symlink: listed.is_symlink,
        content,
    })
}

/// Says whether a descriptor follows the content.
fn read_local_header(reader: &mut Reader, listed: &Listed) -> io::Result<bool> {
    const HAS_DESCRIPTOR: usize = 1 << 3;
    if reader.stream_position()? != listed.start {
        return Err(ArchiveFault::Unlisted.into());
    }
    let header = read_record(reader, b"PK\x03\x04", 30)?;
    if read_bytes(reader, number_at(&header, 26))? != listed.raw_name {
        return Err(ArchiveFault::Unlisted.into());
    }
    let extra = read_bytes(reader, number_at(&header, 28))?;
    check_extra_fields(&extra, listed.raw_name.len())?;
    Ok(number_at(&header, 6) & HAS_DESCRIPTOR != 0)
}

fn read_content(
    reader: &mut Reader,
    listed: &Listed,
    names: &mut Names,
    visit: Visit,
) -> io::Result<bool> {
    let mut packed = reader.take(listed.packed_size);
    let unpacked: Box<dyn Read> = if listed.is_deflated && listed.packed_size > 0 {
        Box::new(DeflateDecoder::new(&mut packed))
    } else {
        Box::new(&mut packed)
    };
    // One byte more than is listed shows a member that holds more.
    let mut content = CrcReader::new(unpacked.take(listed.size + 1));
    let goes_on = offer(listed, &mut content, names, visit)?;
    // A member that was read in vain may have no match because it is damaged.
    if !goes_on && content.get_ref().limit() > 1 {
        return Ok(false);
    }
    drain(&mut content)?;
    if content.crc().sum() != listed.crc || content.into_inner().limit() != 1 {
        return Err(ArchiveFault::BadChecksum.into());
    }
    // A deflated stream has an end of its own, which may come early.
    if packed.limit() > 0 {
        return Err(ArchiveFault::Unlisted.into());
    }
    Ok(goes_on)
}

/// It repeats the checksum and the sizes, with or without a signature, in fields of either width.
fn read_descriptor(
    reader: &mut Reader,
    listed: &Listed,
    next_start: Option<u64>,
) -> io::Result<()> {
    const SIGNATURE: &[u8] = b"PK\x07\x08";
    let start = reader.stream_position()?;
    // The longest form, and the start of the record after it.
    let found = read_bytes(reader, 26)?;
    for signature in [SIGNATURE, &[]] {
        for width in [8, 4] {
            let form = [
                signature,
                &listed.crc.to_le_bytes(),
                &listed.packed_size.to_le_bytes()[..width],
                &listed.size.to_le_bytes()[..width],
            ]
            .concat();
            let ends_here = match next_start {
                Some(next) => next == start + form.len() as u64,
                None => found[form.len()..].starts_with(b"PK"),
            };
            if ends_here && found.starts_with(&form) {
                return reader.seek_relative(form.len() as i64 - found.len() as i64);
            }
        }
    }
    Err(ArchiveFault::Unlisted.into())
}

fn read_directory(reader: &mut Reader, members: usize) -> io::Result<()> {
    for _ in 0..members {
        let header = read_record(reader, b"PK\x01\x02", 46)?;
        let name = read_bytes(reader, number_at(&header, 28))?;
        check_extra_fields(&read_bytes(reader, number_at(&header, 30))?, name.len())?;
        if number_at(&header, 32) > 0 {
            return Err(ArchiveFault::Comment.into());
        }
    }
    const ZIP64_END: &[u8; 4] = b"PK\x06\x06";
    let is_zip64 = read_bytes(reader, 4)? == ZIP64_END;
    reader.seek_relative(-4)?;
    if is_zip64 {
        read_record(reader, ZIP64_END, 56)?;
        read_record(reader, b"PK\x06\x07", 20)?;
    }
    let end = read_record(reader, b"PK\x05\x06", 22)?;
    check_comment(&read_bytes(reader, number_at(&end, 20))?)?;
    read_padding(reader)?;
    Ok(())
}

/// Each field may be as long as it takes to say a size, a date, an owner or the name. The rest of
/// it, and all of an unknown one, must be padding.
fn check_extra_fields(mut extra: &[u8], name_length: usize) -> Result<(), ArchiveFault> {
    let mut kinds = HashSet::new();
    while let Some((head, rest)) = extra.split_at_checked(4) {
        let kind = number_at(head, 0);
        let split = rest.split_at_checked(number_at(head, 2));
        let (field, rest) = split.ok_or(ArchiveFault::Attributes)?;
        let longest = match kind {
            _ if !kinds.insert(kind) => 0,
            // Zip64's sizes, and NTFS's dates.
            0x0001 | 0x000a => 32,
            // Unix dates, owners and modes, as PKWARE, Info-ZIP, ASi and libarchive write them.
            0x000d | 0x5455 | 0x5855 | 0x7855 | 0x7875 | 0x756e | 0x6c78 => 19,
            // The name once more, in UTF-8.
            0x7075 => 5 + 3 * name_length,
            // Microsoft's and Android's padding.
            0xa220 | 0xd935 => 4,
            _ => 0,
        };
        check_padding(field.get(longest..).unwrap_or_default())
            .map_err(|_| ArchiveFault::Attributes)?;
        extra = rest;
    }
    check_padding(extra)
}

fn read_record(reader: &mut Reader, signature: &[u8; 4], length: usize) -> io::Result<Vec<u8>> {
    let record = read_bytes(reader, length)?;
    if record.starts_with(signature) {
        Ok(record)
    } else {
        Err(ArchiveFault::Unlisted.into())
    }
}

fn read_bytes(reader: &mut impl BufRead, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; length];
    reader.read_exact(&mut bytes).map_err(read_failure)?;
    Ok(bytes)
}

/// A field of two bytes.
fn number_at(record: &[u8], offset: usize) -> usize {
    u16::from_le_bytes([record[offset], record[offset + 1]]).into()
}
