//! IPTC's records, and the Photoshop resources that a JPEG has them in.

use super::field::SPELLINGS;
use super::moment::Moment;
use super::source::take_number;
use super::{Draft, decode};
use crate::model::Detail;

const IPTC_RESOURCE: u64 = 0x0404;
const APPLICATION_RECORD: u64 = 2;

pub(super) fn read_resources(mut bytes: &[u8], draft: &mut Draft) -> Option<()> {
    while bytes.split_off(..4)? == b"8BIM" {
        let id = take_number(&mut bytes, 2)?;
        let name_length = take_number(&mut bytes, 1)? as usize;
        bytes.split_off(..name_length | 1)?;
        let length = take_number(&mut bytes, 4)? as usize;
        let body = bytes.split_off(..length)?;
        if id == IPTC_RESOURCE {
            read(body, draft);
        }
        bytes.split_off(..length % 2)?;
    }
    Some(())
}

pub(super) fn read(mut bytes: &[u8], draft: &mut Draft) {
    let mut date = String::new();
    let mut time = String::new();
    while let Some((record, dataset, body)) = take_dataset(&mut bytes) {
        if record != APPLICATION_RECORD {
            continue;
        }
        let text = decode(body);
        if let Some(known) = SPELLINGS.iter().find(|it| it.dataset == Some(dataset)) {
            draft.text(known.field, &text);
            continue;
        }
        match dataset {
            55 => date = text,
            60 => time = text,
            65 => draft.software(&text),
            // Versions, the time of digitising, previews and programs' own data.
            0 | 62 | 63 | 70 | 183.. => {}
            _ if text.trim().is_empty() => {}
            _ => draft.seal(Detail::Keywords, &[&[dataset], body].concat()),
        }
    }
    draft.taken(Moment::parse(&format!("{date}T{time}")));
}

fn take_dataset<'a>(bytes: &mut &'a [u8]) -> Option<(u64, u8, &'a [u8])> {
    take_number(bytes, 1).filter(|&marker| marker == 0x1c)?;
    let record = take_number(bytes, 1)?;
    let dataset = take_number(bytes, 1)? as u8;
    let mut length = take_number(bytes, 2)? as usize;
    if length >= 0x8000 {
        length = take_number(bytes, length - 0x8000)? as usize;
    }
    Some((record, dataset, bytes.split_off(..length)?))
}
