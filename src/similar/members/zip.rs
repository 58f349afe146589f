//! The members of a zip, and an account of the bytes around them. The layout is that of PKWARE's
//! APPNOTE.TXT, sections 4.3 and 4.5.

use std::collections::HashSet;
use std::io::{self, BufRead, Read, Seek, SeekFrom};

use bzip2::bufread::BzDecoder;
use deflate64::Deflate64Decoder;
use flate2::CrcReader;
use flate2::bufread::DeflateDecoder;
use zip::{CompressionMethod, ZipArchive};

use super::decoder::Decoder;
use super::{
    Member, Names, Pass, Reader, Visit, check_comment, check_padding, drain, read_failure,
    read_padding, unreadable,
};
use crate::model::ArchiveFault;

const LOCAL_HEADER: &[u8; 4] = b"PK\x03\x04";
const END: &[u8; 4] = b"PK\x05\x06";
const END_BYTES: usize = 22;
/// Flags of a member.
const LZMA_HAS_END_MARK: usize = 1 << 1;
const HAS_DESCRIPTOR: usize = 1 << 3;

/// What the central directory says of a member.
struct Listed {
    name: String,
    is_folder: bool,
    is_symlink: bool,
    method: CompressionMethod,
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
    let mut local_names = Vec::new();
    for (at, listed) in members.iter().enumerate() {
        if pass == Pass::Headers {
            if !offer(listed, &mut io::empty(), &mut names, visit)? {
                return Ok(false);
            }
            continue;
        }
        let (flags, name) = read_local_header(&mut reader, listed)?;
        local_names.push(name);
        if !read_content(&mut reader, listed, flags, &mut names, visit)? {
            return Ok(false);
        }
        if flags & HAS_DESCRIPTOR != 0 {
            let next_start = members.get(at + 1).map(|next| next.start);
            read_descriptor(&mut reader, listed, next_start)?;
        }
    }
    if pass == Pass::EveryByte {
        read_directory(&mut reader, local_names)?;
    }
    Ok(true)
}

/// The last record, which only a comment may follow.
fn find_end(reader: &mut Reader) -> io::Result<Option<Vec<u8>>> {
    let size = reader.seek(SeekFrom::End(0))?;
    let length = size.min(END_BYTES as u64 + u64::from(u16::MAX));
    reader.seek(SeekFrom::Start(size - length))?;
    let tail = read_bytes(reader, length as usize)?;
    let end = tail.windows(END_BYTES).rfind(|it| it.starts_with(END));
    Ok(end.map(<[u8]>::to_vec))
}

/// In the order in which they lie in the file.
fn list(reader: &mut Reader, limit: u64) -> io::Result<Vec<Listed>> {
    let begins_as_zip = reader.fill_buf()?.starts_with(LOCAL_HEADER);
    let end = find_end(reader)?;
    // The highest number of a part stands for one that is in zip64's record.
    if let Some(end) = &end
        && !matches!(number_at(end, 4), 0 | 0xffff)
    {
        return Err(ArchiveFault::InParts.into());
    }
    let archive = match ZipArchive::new(reader) {
        Ok(archive) => archive,
        Err(zip::result::ZipError::Io(error)) if error.raw_os_error().is_some() => {
            return Err(error);
        }
        Err(error) if end.is_some() => return Err(unreadable(error)),
        Err(_) if begins_as_zip => return Err(ArchiveFault::CutShort.into()),
        Err(_) => return Err(ArchiveFault::UnknownFormat.into()),
    };
    let mut members = Vec::with_capacity(archive.len());
    let mut expanded = 0u64;
    for at in 0..archive.len() {
        let entry = archive.by_index_data(at).map_err(unreadable)?;
        expanded = expanded.saturating_add(entry.size());
        if entry.encrypted() {
            return Err(ArchiveFault::Encrypted.into());
        } else if expanded > limit {
            return Err(ArchiveFault::Implausible.into());
        }
        members.push(Listed {
            // Some Windows programs write their own separator.
            name: entry.name().map_err(unreadable)?.replace('\\', "/"),
            is_folder: entry.is_dir() && entry.size() == 0,
            is_symlink: entry.is_symlink(),
            method: entry.compression(),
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
        path: names.admit(listed.name.as_bytes())?,
        size: listed.size,
        is_symlink: listed.is_symlink,
        content,
    })
}

/// Gives its flags, and the name as it is stored. An extra field may spell the listed name otherwise.
fn read_local_header(reader: &mut Reader, listed: &Listed) -> io::Result<(usize, Vec<u8>)> {
    if reader.stream_position()? != listed.start {
        return Err(ArchiveFault::Unlisted.into());
    }
    let header = read_record(reader, LOCAL_HEADER, 30)?;
    let name = read_bytes(reader, number_at(&header, 26))?;
    let extra = read_bytes(reader, number_at(&header, 28))?;
    check_extra_fields(&extra, name.len())?;
    Ok((number_at(&header, 6), name))
}

fn decoder<R: BufRead>(packed: R, listed: &Listed, flags: usize) -> io::Result<Decoder<R>> {
    Ok(match listed.method {
        _ if listed.packed_size == 0 => Decoder::Stored(packed),
        CompressionMethod::STORE => Decoder::Stored(packed),
        CompressionMethod::DEFLATE => Decoder::Deflate(Box::new(DeflateDecoder::new(packed))),
        CompressionMethod::DEFLATE64 => {
            Decoder::Deflate64(Box::new(Deflate64Decoder::with_buffer(packed)))
        }
        CompressionMethod::BZIP2 => Decoder::Bzip2(BzDecoder::new(packed)),
        CompressionMethod::LZMA => {
            Decoder::zip_lzma(packed, listed.size, flags & LZMA_HAS_END_MARK != 0)?
        }
        CompressionMethod::XZ => Decoder::xz(packed),
        CompressionMethod::ZSTD => Decoder::zstd(packed)?,
        CompressionMethod::PPMD => Decoder::zip_ppmd(packed, listed.size)?,
        other => return Err(ArchiveFault::Method(other.to_string()).into()),
    })
}

fn read_content(
    reader: &mut Reader,
    listed: &Listed,
    flags: usize,
    names: &mut Names,
    visit: Visit,
) -> io::Result<bool> {
    let unpacked = decoder(reader.take(listed.packed_size), listed, flags)?;
    // One byte more than is listed shows a member that holds more.
    let mut content = CrcReader::new(unpacked.take(listed.size + 1));
    let goes_on = offer(listed, &mut content, names, visit)?;
    // A member that was read in vain may have no match because it is damaged.
    if !goes_on && content.get_ref().limit() > 1 {
        return Ok(false);
    }
    drain(&mut content)?;
    if content.crc().sum() != listed.crc || content.get_ref().limit() != 1 {
        return Err(ArchiveFault::BadChecksum.into());
    }
    // A compressed stream has an end of its own, which may come early.
    if content.into_inner().into_inner().finish()?.limit() > 0 {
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

fn read_directory(reader: &mut Reader, mut local_names: Vec<Vec<u8>>) -> io::Result<()> {
    let mut names = Vec::new();
    for _ in 0..local_names.len() {
        let header = read_record(reader, b"PK\x01\x02", 46)?;
        let name = read_bytes(reader, number_at(&header, 28))?;
        check_extra_fields(&read_bytes(reader, number_at(&header, 30))?, name.len())?;
        if number_at(&header, 32) > 0 {
            return Err(ArchiveFault::Comment.into());
        }
        names.push(name);
    }
    names.sort();
    local_names.sort();
    if names != local_names {
        return Err(ArchiveFault::Unlisted.into());
    }
    const ZIP64_END: &[u8; 4] = b"PK\x06\x06";
    let is_zip64 = read_bytes(reader, 4)? == ZIP64_END;
    reader.seek_relative(-4)?;
    if is_zip64 {
        read_record(reader, ZIP64_END, 56)?;
        read_record(reader, b"PK\x06\x07", 20)?;
    }
    let end = read_record(reader, END, END_BYTES)?;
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
