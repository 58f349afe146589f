//! Reads XMP. A property is understood, or known to be about the file and not the photo, or else it
//! is sealed: whatever nobody here has heard of may be somebody's work.

use std::collections::BTreeMap;

use super::field::{DC, EXIF, EXIF_EX, Field, IPTC, IPTC_EX, LIGHTROOM, Namespace};
use super::field::{PHOTOSHOP, RIGHTS, SPELLINGS, TIFF, XMP};
use super::moment::Moment;
use super::xml::Node;
use super::{Draft, decode};
use crate::model::Detail;

pub(super) const RDF: &str = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
const MICROSOFT: Namespace = ("MicrosoftPhoto", "http://ns.microsoft.com/photo/1.0");
const DIGIKAM: Namespace = ("digiKam", "http://www.digikam.org/ns/1.0/");
const NAMESPACES: [Namespace; 12] = [
    DC, XMP, RIGHTS, EXIF, EXIF_EX, TIFF, PHOTOSHOP, LIGHTROOM, IPTC, IPTC_EX, MICROSOFT, DIGIKAM,
];
/// How the namespaces start that tell of the file's making, of the camera's state, or of parts that
/// the decoders find for themselves.
const TECHNICAL: [&str; 10] = [
    "adobe:ns:meta/",
    "http://ns.adobe.com/xap/1.0/mm/",
    "http://ns.adobe.com/xap/1.0/t/",
    "http://ns.adobe.com/xmp/note/",
    "http://ns.adobe.com/exif/1.0/aux/",
    "http://ns.adobe.com/hdr-gain-map/",
    "http://ns.adobe.com/iX/",
    "http://ns.google.com/photos/1.0/c",
    "http://ns.apple.com/",
    "http://www.gimp.org/xmp/",
];

pub(super) fn read(packet: &[u8], draft: &mut Draft) {
    if packet.contains(&b'<') && read_whole(packet, draft).is_none() {
        draft.seal(Detail::Edits, packet);
    }
}

/// Nothing if it is not XMP.
pub(super) fn read_whole(packet: &[u8], draft: &mut Draft) -> Option<()> {
    // Packets are padded, and some writers leave stray bytes around them.
    let start = packet.iter().position(|&byte| byte == b'<')?;
    let end = packet.iter().rposition(|&byte| byte == b'>')?;
    let document = Node::parse(&decode(packet.get(start..=end)?))?;
    let is_rdf = |node: &&Node| node.namespace == RDF && node.name == "RDF";
    let rdf = document.descendants().find(is_rdf)?;
    let properties = rdf.children.iter().flat_map(|about| &about.children);
    let mut place = BTreeMap::new();
    let mut unknown = BTreeMap::<_, Vec<String>>::new();
    for property in properties.filter(|it| it.namespace != RDF && !it.namespace.is_empty()) {
        let values = values(property);
        let Some(&first) = values.first() else {
            continue;
        };
        if property.namespace == EXIF.1 && property.name.starts_with("GPS") {
            place.insert(property.name.as_str(), first);
        } else if let Some(detail) = take_in(property, &values, draft) {
            let all = unknown.entry((detail, &property.namespace)).or_default();
            all.push(format!("{}={values:?}", property.name));
        }
    }
    read_place(&place, draft);
    for ((detail, _), mut all) in unknown {
        all.sort_unstable();
        draft.seal(detail, all.concat().as_bytes());
    }
    Some(())
}

fn values(property: &Node) -> Vec<&str> {
    let nodes = property.descendants().filter(|it| it.name != "parseType");
    nodes
        .map(|it| it.text.trim())
        .filter(|it| !it.is_empty())
        .collect()
}

/// Answers what the property counts as if it has to be sealed.
fn take_in(property: &Node, values: &[&str], draft: &mut Draft) -> Option<Detail> {
    let address = property.namespace.trim_end_matches('/');
    let known = NAMESPACES
        .iter()
        .find(|it| it.1.trim_end_matches('/') == address);
    let prefix = known.map_or("", |namespace| namespace.0);
    let name = property.name.as_str();
    let first = values[0];
    if let Some(field) = field(prefix, name) {
        for value in values {
            draft.text(field, value);
        }
        return None;
    }
    match (prefix, name) {
        ("xmp", "Rating") => draft.rating(first.parse().ok()?),
        ("exif", "DateTimeOriginal") | ("photoshop", "DateCreated") => {
            draft.taken(Moment::parse(first));
        }
        ("exif", "DateTimeDigitized") | ("xmp", "CreateDate") => {
            draft.created = Moment::parse(first);
        }
        ("xmp", "CreatorTool") | ("tiff", "Software") => draft.software(first),
        ("digiKam", "TagsList") | ("MicrosoftPhoto", "LastKeywordXMP" | "LastKeywordIPTC") => {
            for path in values {
                let field = if path.contains('/') {
                    Field::KeywordPath
                } else {
                    Field::Keyword
                };
                draft.text(field, &path.replace('/', "|"));
            }
        }
        // Several namespaces have these, as a list or all in one text.
        (_, "Keywords") => {
            for keyword in values.iter().flat_map(|value| value.split([',', ';'])) {
                draft.text(Field::Keyword, keyword);
            }
        }
        (_, "Regions" | "RegionInfo") => faces(property, draft),
        ("digiKam", "PickLabel" | "ColorLabel") if first == "0" => {}
        ("xmpRights", "Marked") if first.eq_ignore_ascii_case("false") => {}
        ("dc", "format")
        | ("photoshop", "ColorMode" | "ICCProfile" | "LegacyIPTCDigest" | "EmbeddedXMPDigest")
        | ("photoshop", "SidecarForExtension" | "DocumentAncestors" | "History")
        | ("xmp" | "exif" | "exifEX" | "tiff" | "MicrosoftPhoto", _) => {}
        ("xmpRights", _) | (_, "CreatorContactInfo" | "AuthorsPosition" | "CaptionWriter") => {
            return Some(Detail::Credit);
        }
        // These say that an editor has been at work, and nothing of what it did.
        ("", "AlreadyApplied" | "HasSettings" | "RawFileName") => {}
        ("", _) if address.contains("/adjustment") => return Some(Detail::Edits),
        ("", _)
            if TECHNICAL
                .iter()
                .any(|it| property.namespace.starts_with(it)) => {}
        ("", _) => return Some(Detail::Edits),
        _ => return Some(Detail::Keywords),
    }
    None
}

fn field(prefix: &str, name: &str) -> Option<Field> {
    match (prefix, name) {
        ("xmp", "Rating") => None,
        ("tiff", "ImageDescription") | ("xmp", "Description") => Some(Field::Description),
        ("xmp", "Title" | "Nickname") => Some(Field::Title),
        ("tiff", "Artist") | ("xmp", "Author") => Some(Field::Creator),
        ("tiff", "Copyright") => Some(Field::Rights),
        _ => {
            let mut all = SPELLINGS.iter();
            Some(
                all.find(|it| it.namespace.0 == prefix && it.name == name)?
                    .field,
            )
        }
    }
}

/// Phones mark faces by themselves. Only one that somebody has named is worth anything, and which
/// face has the name is more than the name alone.
fn faces(regions: &Node, draft: &mut Draft) {
    for node in regions.descendants() {
        let name = node.text.trim();
        if matches!(&*node.name, "Name" | "PersonDisplayName" | "Description") && !name.is_empty() {
            draft.text(Field::Person, name);
            draft.seal(Detail::Keywords, name.as_bytes());
        }
    }
}

fn read_place(properties: &BTreeMap<&str, &str>, draft: &mut Draft) -> Option<()> {
    let sign = if properties.get("GPSAltitudeRef") == Some(&"1") {
        -1.0
    } else {
        1.0
    };
    let altitude = properties.get("GPSAltitude").and_then(|text| {
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        Some(sign * above.parse::<f64>().ok()? / below.parse::<f64>().ok()?)
    });
    let angle_of = |name: &str| {
        let hemisphere = properties.get(format!("{name}Ref").as_str());
        angle(properties.get(name)?, hemisphere.unwrap_or(&""))
    };
    match (angle_of("GPSLatitude"), angle_of("GPSLongitude")) {
        (Some(latitude), Some(longitude)) => draft.place(latitude, longitude, altitude),
        _ => draft.seal(Detail::Place, properties.get("GPSLatitude")?.as_bytes()),
    }
    Some(())
}

/// `48,51.5N` or `48,51,30N`. Apple Photos writes degrees alone, and their hemisphere apart.
fn angle(text: &str, hemisphere: &str) -> Option<f64> {
    let mut degrees = 0.0;
    let parts = text.trim_end_matches(['N', 'E', 'S', 'W']).split(',');
    for (part, per_degree) in parts.zip([1.0, 60.0, 3600.0]) {
        degrees += part.trim().parse::<f64>().ok()?.abs() / per_degree;
    }
    let is_negative =
        text.starts_with('-') || text.ends_with(['S', 'W']) || hemisphere.starts_with(['S', 'W']);
    Some(if is_negative { -degrees } else { degrees })
}
