//! XML as a tree in which attributes are children too, as XMP may give a property either way.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::name::ResolveResult;
use quick_xml::{NsReader, XmlVersion};

const DEEPEST: usize = 64;
const MOST_NODES: usize = 200_000;
const LONGEST_NAMESPACE: usize = 256;

#[derive(Default)]
pub(super) struct Node {
    pub namespace: String,
    pub name: String,
    pub text: String,
    pub children: Vec<Node>,
}

impl Node {
    /// A nameless node above the document's own. Nothing if it is malformed or past a limit.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut reader = NsReader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        let mut open = vec![Self::default()];
        let mut count = 0;
        while open.len() <= DEEPEST && count <= MOST_NODES {
            match reader.read_event().ok()? {
                Event::Start(start) => {
                    let node = Self::opened(&start, &reader)?;
                    count += 1 + node.children.len();
                    open.push(node);
                }
                Event::End(_) => {
                    let node = open.pop()?;
                    open.last_mut()?.children.push(node);
                }
                Event::Text(text) => open.last_mut()?.text += &text.decode().ok()?,
                Event::CData(text) => open.last_mut()?.text += &text.decode().ok()?,
                Event::GeneralRef(name) => {
                    let reference = format!("&{};", name.decode().ok()?);
                    open.last_mut()?.text += &unescape(&reference).ok()?;
                }
                Event::Eof => return open.pop().filter(|_| open.is_empty()),
                _ => {}
            }
        }
        None
    }

    fn opened(start: &BytesStart, reader: &NsReader<&[u8]>) -> Option<Self> {
        let (namespace, name) = reader.resolver().resolve_element(start.name());
        let mut node = Self::named(&namespace, name.as_ref())?;
        for attribute in start.attributes().with_checks(false).take(MOST_NODES) {
            let attribute = attribute.ok()?;
            let key = attribute.key;
            if key.as_namespace_binding().is_some() || key.as_ref().starts_with(b"xml:") {
                continue;
            }
            let (namespace, name) = reader.resolver().resolve_attribute(key);
            let mut child = Self::named(&namespace, name.as_ref())?;
            child.text = attribute
                .normalized_value(XmlVersion::Implicit1_0)
                .ok()?
                .into_owned();
            node.children.push(child);
        }
        Some(node)
    }

    fn named(namespace: &ResolveResult, name: &[u8]) -> Option<Self> {
        let namespace: &[u8] = match namespace {
            ResolveResult::Bound(namespace) => namespace.0,
            ResolveResult::Unknown(prefix) => prefix,
            ResolveResult::Unbound => &[],
        };
        (namespace.len() <= LONGEST_NAMESPACE).then(|| Self {
            namespace: String::from_utf8_lossy(namespace).into_owned(),
            name: String::from_utf8_lossy(name).into_owned(),
            ..Self::default()
        })
    }

    /// Itself and all below it, in the document's order.
    pub(super) fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children.iter().rev());
            Some(node)
        })
    }
}
