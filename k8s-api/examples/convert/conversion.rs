//! Turns the bytes of files into one output.

use crate::options::Format;
use crate::typed::{KnownKinds, Typed};
use k8s_api::{json, json::Value, manifest};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const PROTOBUF_MAGIC: &[u8] = b"k8s\0";

pub struct Conversion {
    format: Format,
    is_untyped: bool,
    kinds: KnownKinds,
    output: Vec<u8>,
}

impl Conversion {
    pub fn new(format: Format, is_untyped: bool) -> Self {
        Self {
            format,
            is_untyped,
            kinds: KnownKinds::built_in(),
            output: Vec::new(),
        }
    }

    /// Converts every object of one file, and gives warnings about it.
    pub fn add(&mut self, file: &[u8]) -> Outcome<Vec<String>> {
        if file.starts_with(PROTOBUF_MAGIC) {
            for encoded in self.convert_protobuf(file)? {
                self.append(&encoded)?;
            }
            return Ok(Vec::new());
        }
        let objects = manifest::read_all::<Value>(file)?;
        let mut warnings = Vec::from_iter(objects.is_empty().then(|| "no objects".to_owned()));
        for (object, number) in objects.iter().zip(1..) {
            let place = describe(object, number);
            self.convert_object(object)
                .and_then(|encoded| self.append(&encoded))
                .map_err(|cause| format!("{place}: {cause}"))?;
            if !self.is_untyped && self.looks_misspelled(object) {
                warnings.push(format!(
                    "{place}: {} has no such kind, so its fields are not checked",
                    object["apiVersion"]
                ));
            }
        }
        Ok(warnings)
    }

    fn looks_misspelled(&self, object: &Value) -> bool {
        let [api_version, kind] =
            ["apiVersion", "kind"].map(|field| object[field].as_str().unwrap_or_default());
        self.kinds.is_reserved(api_version) && self.kinds.find(api_version, kind).is_none()
    }

    pub fn into_output(self) -> Vec<u8> {
        self.output
    }

    fn convert_object(&self, object: &Value) -> Outcome<Vec<u8>> {
        let header = |field: &str| {
            let text = object[field].as_str().filter(|text| !text.is_empty());
            text.ok_or_else(|| format!("{field}: every object needs this field, as a string"))
        };
        let (api_version, kind) = (header("apiVersion")?, header("kind")?);
        let known = self
            .kinds
            .find(api_version, kind)
            .filter(|_| !self.is_untyped);
        Ok(match (known, self.format) {
            (Some(known), format) => (known.read_json)(&object.to_string())?.encode(format)?,
            (None, Format::Json) => json::to_vec(object)?,
            (None, Format::Yaml) => manifest::to_yaml(object)?.into_bytes(),
            (None, Format::Protobuf) => return Err(not_built_in(api_version, kind).into()),
        })
    }

    /// Protobuf has no field names, so it is read through a struct even when untyped output is asked for.
    fn convert_protobuf(&self, file: &[u8]) -> Outcome<Vec<Vec<u8>>> {
        let (api_version, kind) = manifest::protobuf_kind(file)?;
        let single = self.kinds.find(&api_version, &kind);
        let known = single
            .or_else(|| self.kinds.find_by_list(&api_version, &kind))
            .ok_or_else(|| not_built_in(&api_version, &kind))?;
        let mut encoded = Vec::new();
        (known.read_protobuf)(file, single.is_none(), &mut |object| {
            encoded.push(self.encode_whole(object))
        })?;
        encoded.into_iter().collect()
    }

    fn encode_whole(&self, from_protobuf: &dyn Typed) -> Outcome<Vec<u8>> {
        let unknown = from_protobuf.unknown().join(", ");
        if self.format != Format::Protobuf && !unknown.is_empty() {
            return Err(format!(
                "{unknown}: an unknown protobuf field has no name, so only protobuf can hold it"
            )
            .into());
        }
        Ok(from_protobuf.encode(self.format)?)
    }

    fn append(&mut self, encoded: &[u8]) -> Outcome<()> {
        match self.format {
            _ if self.output.is_empty() => {}
            Format::Json => {}
            Format::Yaml => self.output.extend(b"---\n"),
            Format::Protobuf => {
                return Err("protobuf holds one object, and this is a second".into());
            }
        }
        self.output.extend(encoded);
        if self.format == Format::Json {
            self.output.push(b'\n');
        }
        Ok(())
    }
}

fn describe(object: &Value, number: usize) -> String {
    match (object["kind"].as_str(), object["metadata"]["name"].as_str()) {
        (Some(kind), Some(name)) => format!("object {number} ({} {name:?})", kind.escape_debug()),
        _ => format!("object {number}"),
    }
}

fn not_built_in(api_version: &str, kind: &str) -> String {
    format!(
        "{kind:?} of {api_version:?} is not a built-in kind, and only those have a protobuf form"
    )
}
