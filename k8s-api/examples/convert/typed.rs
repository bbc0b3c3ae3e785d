//! Finds a kind's struct by name. What is generic here is compiled for every kind, so it only forwards.

use crate::options::Format;
use k8s_api::{Kind, List, Object, Wire, error::CodecError, json, manifest};

/// An object of any built-in kind.
pub trait Typed {
    fn encode(&self, format: Format) -> Result<Vec<u8>, CodecError>;
    fn unknown(&self) -> Vec<String>;
}

impl<K: Kind + Wire> Typed for K {
    fn encode(&self, format: Format) -> Result<Vec<u8>, CodecError> {
        match format {
            Format::Json => json::to_vec(self),
            Format::Yaml => manifest::to_yaml(self).map(String::into_bytes),
            Format::Protobuf => self.to_protobuf(),
        }
    }

    fn unknown(&self) -> Vec<String> {
        self.unknown_fields()
    }
}

type Decoded = Result<Box<dyn Typed>, CodecError>;
/// Gives `each` the object, or every item of the list.
type ReadProtobuf =
    fn(bytes: &[u8], is_list: bool, each: &mut dyn FnMut(&dyn Typed)) -> Result<(), CodecError>;

/// The names of a kind, and its readers.
pub struct KnownKind {
    api_version: &'static str,
    kind: &'static str,
    list_kind: &'static str,
    pub read_json: fn(&str) -> Decoded,
    pub read_protobuf: ReadProtobuf,
}

impl KnownKind {
    const fn of<K: Kind + Wire>() -> Self {
        Self {
            api_version: K::API_VERSION,
            kind: K::KIND,
            list_kind: K::LIST_KIND,
            read_json: |text| Ok(Box::new(json::from_str::<K>(text)?)),
            read_protobuf: |bytes, is_list, each| {
                if is_list {
                    for item in &List::<K>::from_protobuf(bytes)?.items {
                        each(item);
                    }
                } else {
                    each(&K::from_protobuf(bytes)?);
                }
                Ok(())
            },
        }
    }
}

pub struct KnownKinds(Vec<KnownKind>);

impl KnownKinds {
    // Kinds that upstream has removed are still found in files.
    #[allow(deprecated)]
    pub fn built_in() -> Self {
        let mut kinds = Vec::new();
        let mut add = |kind| kinds.push(kind);
        macro_rules! add_kind {
            ($kind:ty) => {
                add(const { KnownKind::of::<$kind>() })
            };
        }
        for_each_kind!(add_kind);
        Self(kinds)
    }

    pub fn find(&self, api_version: &str, kind: &str) -> Option<&KnownKind> {
        self.0
            .iter()
            .find(|known| known.kind == kind && known.api_version == api_version)
    }

    /// Whether no custom resource can have this `apiVersion`, so that an unknown kind in it is suspect.
    pub fn is_reserved(&self, api_version: &str) -> bool {
        !api_version.contains('/') || self.0.iter().any(|known| known.api_version == api_version)
    }

    pub fn find_by_list(&self, api_version: &str, list_kind: &str) -> Option<&KnownKind> {
        self.0
            .iter()
            .find(|known| known.list_kind == list_kind && known.api_version == api_version)
    }
}
