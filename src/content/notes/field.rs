//! The texts that are understood, and what XMP and IPTC call them.

use serde::{Deserialize, Serialize};

use crate::model::Detail;

/// Its usual prefix, and its address.
pub(super) type Namespace = (&'static str, &'static str);

pub(super) const DC: Namespace = ("dc", "http://purl.org/dc/elements/1.1/");
pub(super) const XMP: Namespace = ("xmp", "http://ns.adobe.com/xap/1.0/");
pub(super) const RIGHTS: Namespace = ("xmpRights", "http://ns.adobe.com/xap/1.0/rights/");
pub(super) const EXIF: Namespace = ("exif", "http://ns.adobe.com/exif/1.0/");
pub(super) const EXIF_EX: Namespace = ("exifEX", "http://cipa.jp/exif/1.0/");
pub(super) const TIFF: Namespace = ("tiff", "http://ns.adobe.com/tiff/1.0/");
pub(super) const PHOTOSHOP: Namespace = ("photoshop", "http://ns.adobe.com/photoshop/1.0/");
pub(super) const LIGHTROOM: Namespace = ("lr", "http://ns.adobe.com/lightroom/1.0/");
pub(super) const IPTC: Namespace = (
    "Iptc4xmpCore",
    "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/",
);
pub(super) const IPTC_EX: Namespace =
    ("Iptc4xmpExt", "http://iptc.org/std/Iptc4xmpExt/2008-02-29/");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Field {
    Description,
    Title,
    Headline,
    Comment,
    Instructions,
    Rating,
    Keyword,
    /// With its parents, as in `Places|France|Paris`.
    KeywordPath,
    Label,
    Person,
    Creator,
    Rights,
    Terms,
    Credit,
    Source,
    Location,
    City,
    State,
    Country,
    CountryCode,
    Make,
    Model,
    Lens,
    ExposureTime,
    FNumber,
    FocalLength,
    Sensitivity,
}

/// How XMP holds a field's values.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    One,
    /// One value, in any number of languages.
    Translated,
    Set,
    List,
}

pub(super) struct Spelling {
    pub field: Field,
    pub detail: Detail,
    pub namespace: Namespace,
    pub name: &'static str,
    pub form: Form,
    /// Its number in IPTC's application record.
    pub dataset: Option<u8>,
}

const fn spelled(
    field: Field,
    detail: Detail,
    namespace: Namespace,
    name: &'static str,
    form: Form,
    dataset: Option<u8>,
) -> Spelling {
    Spelling {
        field,
        detail,
        namespace,
        name,
        form,
        dataset,
    }
}

/// In the order of `Field`.
#[rustfmt::skip]
pub(super) const SPELLINGS: [Spelling; 27] = {
    use Detail::{Camera, Caption, Credit, Keywords, Place};
    use Form::{List, One, Set, Translated};
    [
        spelled(Field::Description, Caption, DC, "description", Translated, Some(120)),
        spelled(Field::Title, Caption, DC, "title", Translated, Some(5)),
        spelled(Field::Headline, Caption, PHOTOSHOP, "Headline", One, Some(105)),
        spelled(Field::Comment, Caption, EXIF, "UserComment", Translated, None),
        spelled(Field::Instructions, Caption, PHOTOSHOP, "Instructions", One, Some(40)),
        spelled(Field::Rating, Detail::Rating, XMP, "Rating", One, None),
        spelled(Field::Keyword, Keywords, DC, "subject", Set, Some(25)),
        spelled(Field::KeywordPath, Keywords, LIGHTROOM, "hierarchicalSubject", Set, None),
        spelled(Field::Label, Keywords, XMP, "Label", One, None),
        spelled(Field::Person, Keywords, IPTC_EX, "PersonInImage", Set, None),
        spelled(Field::Creator, Credit, DC, "creator", List, Some(80)),
        spelled(Field::Rights, Credit, DC, "rights", Translated, Some(116)),
        spelled(Field::Terms, Credit, RIGHTS, "UsageTerms", Translated, None),
        spelled(Field::Credit, Credit, PHOTOSHOP, "Credit", One, Some(110)),
        spelled(Field::Source, Credit, PHOTOSHOP, "Source", One, Some(115)),
        spelled(Field::Location, Place, IPTC, "Location", One, Some(92)),
        spelled(Field::City, Place, PHOTOSHOP, "City", One, Some(90)),
        spelled(Field::State, Place, PHOTOSHOP, "State", One, Some(95)),
        spelled(Field::Country, Place, PHOTOSHOP, "Country", One, Some(101)),
        spelled(Field::CountryCode, Place, IPTC, "CountryCode", One, Some(100)),
        spelled(Field::Make, Camera, TIFF, "Make", One, None),
        spelled(Field::Model, Camera, TIFF, "Model", One, None),
        spelled(Field::Lens, Camera, EXIF_EX, "LensModel", One, None),
        spelled(Field::ExposureTime, Camera, EXIF, "ExposureTime", One, None),
        spelled(Field::FNumber, Camera, EXIF, "FNumber", One, None),
        spelled(Field::FocalLength, Camera, EXIF, "FocalLength", One, None),
        spelled(Field::Sensitivity, Camera, EXIF, "ISOSpeedRatings", List, None),
    ]
};

const _: () = {
    let mut at = 0;
    while at < SPELLINGS.len() {
        assert!(SPELLINGS[at].field as usize == at);
        at += 1;
    }
};

impl Field {
    pub(super) fn detail(self) -> Detail {
        SPELLINGS[self as usize].detail
    }
}
