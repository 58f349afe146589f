//! Notes as an XMP sidecar, in the properties that photo managers agree on.

use std::collections::BTreeSet;

use quick_xml::escape::escape;

use super::Notes;
use super::field::{EXIF, Form, Namespace, PHOTOSHOP, SPELLINGS};
use super::xmp::RDF;

#[derive(Default)]
struct Packet {
    namespaces: BTreeSet<Namespace>,
    properties: String,
}

impl Notes {
    /// Leaves out whatever `unsavable_beside` names.
    pub(crate) fn to_xmp(&self) -> String {
        let mut packet = Packet::default();
        for spelling in &SPELLINGS {
            let values: Vec<&str> = self.all(spelling.field).collect();
            if !values.is_empty() {
                packet.add(spelling.namespace, spelling.name, spelling.form, &values);
            }
        }
        if let Some(moment) = self.moments.first() {
            packet.add_one(EXIF, "DateTimeOriginal", &moment.to_xmp());
            packet.add_one(PHOTOSHOP, "DateCreated", &moment.to_xmp());
        }
        if let Some(place) = self.places.first() {
            packet.add_one(EXIF, "GPSVersionID", "2.2.0.0");
            packet.add_one(EXIF, "GPSLatitude", &angle(place.latitude, ['N', 'S']));
            packet.add_one(EXIF, "GPSLongitude", &angle(place.longitude, ['E', 'W']));
            if let Some(metres) = place.altitude {
                let centimetres = (metres.abs() * 100.0).round();
                packet.add_one(EXIF, "GPSAltitudeRef", if metres < 0.0 { "1" } else { "0" });
                packet.add_one(EXIF, "GPSAltitude", &format!("{centimetres}/100"));
            }
        }
        packet.finish()
    }
}

fn angle(degrees: f64, [positive, negative]: [char; 2]) -> String {
    const STEPS_IN_A_MINUTE: u64 = 10_000_000;
    let hemisphere = if degrees < 0.0 { negative } else { positive };
    let steps = (degrees.abs() * 60.0 * STEPS_IN_A_MINUTE as f64).round() as u64;
    let minutes = steps / STEPS_IN_A_MINUTE;
    let fraction = steps % STEPS_IN_A_MINUTE;
    format!(
        "{},{}.{fraction:07}{hemisphere}",
        minutes / 60,
        minutes % 60
    )
}

impl Packet {
    fn add_one(&mut self, namespace: Namespace, name: &str, value: &str) {
        self.add(namespace, name, Form::One, &[value]);
    }

    fn add(&mut self, namespace: Namespace, name: &str, form: Form, values: &[&str]) {
        let list = |kind: &str, attributes: &str, values: &[&str]| {
            let mut items = String::new();
            for value in values {
                items += &format!("     <rdf:li{attributes}>{}</rdf:li>\n", escape(*value));
            }
            format!("\n    <rdf:{kind}>\n{items}    </rdf:{kind}>\n   ")
        };
        let body = match form {
            Form::One => escape(values[0]).into_owned(),
            Form::Translated => list("Alt", r#" xml:lang="x-default""#, &values[..1]),
            Form::Set => list("Bag", "", values),
            Form::List => list("Seq", "", values),
        };
        let (prefix, _) = namespace;
        self.namespaces.insert(namespace);
        self.properties += &format!("   <{prefix}:{name}>{body}</{prefix}:{name}>\n");
    }

    fn finish(self) -> String {
        let mut declarations = String::new();
        for (prefix, address) in self.namespaces {
            declarations += &format!("\n    xmlns:{prefix}=\"{address}\"");
        }
        let properties = self.properties;
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="Twinfold">
 <rdf:RDF xmlns:rdf="{RDF}">
  <rdf:Description rdf:about=""{declarations}>
{properties}  </rdf:Description>
 </rdf:RDF>
</x:xmpmeta>
"#
        )
    }
}
