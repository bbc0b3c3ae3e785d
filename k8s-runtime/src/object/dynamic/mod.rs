//! Objects of a kind that is known only at run time.

mod members;

use self::members::Members;
use super::{DynamicScope, HasScale, HasStatus, Kind, OneScope, Resource, SpansNamespaces};
use crate::wire::codec::view::write_guard::{assert_whole, refusing_views};
use crate::wire::codec::{CodecError, Node, Record, Table, debug, json, serde_bridge};
use crate::wire::meta_v1::ObjectMeta;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use std::fmt;

/// An object of any kind: typed [`metadata`](Resource::metadata), and JSON for all the rest.
///
/// It is written as it was read, with its nulls, empty values and unknown fields. `Debug` hides the
/// data of a Secret, and of an object that has no kind.
///
/// ```
/// # use k8s_api::{DynamicObject, Resource, json::json};
/// let mut gadget = DynamicObject::new("acme.io/v1", "Gadget", "small");
/// gadget.content_mut()["spec"] = json!({"size": 1});
/// assert_eq!(gadget.name(), "small");
/// assert_eq!(gadget.content()["spec"]["size"], 1);
/// ```
#[derive(Clone, Default, PartialEq)]
pub struct DynamicObject(Members);

impl DynamicObject {
    /// An object that has a type and a name, and nothing else.
    pub fn new(api_version: &str, kind: &str, name: impl Into<String>) -> Self {
        let mut object = Self::default();
        object.0.content = serde_json::json!({"apiVersion": api_version, "kind": kind});
        object.0.metadata.name = Some(name.into());
        object
    }

    /// The same object without its type. It fails as [`to_string`](crate::json::to_string) does.
    /// A view is refused, also inside the object, since the result would pass for a whole object.
    pub fn from_typed<K: Kind>(object: &K) -> Result<Self, CodecError> {
        const { assert_whole::<K>() };
        refusing_views(|| converted(object))
    }

    /// The same object as a `K`. It fails on another `apiVersion` or `kind`, and on a field that does not fit.
    pub fn to_typed<K: Kind>(&self) -> Result<K, CodecError> {
        converted(self)
    }

    /// Every field but `metadata`, as a JSON object.
    pub fn content(&self) -> &Value {
        &self.0.content
    }

    /// Every field but `metadata`, to change. The object cannot be written or sent while this holds a
    /// `metadata`, or is not a JSON object.
    pub fn content_mut(&mut self) -> &mut Value {
        &mut self.0.content
    }
}

fn converted<K: Kind>(object: &impl Kind) -> Result<K, CodecError> {
    #[cfg_attr(not(feature = "client"), expect(unused_mut))]
    let mut converted = json::from_str(&json::to_string(object)?)?;
    #[cfg(feature = "client")]
    super::transformed::copy_mark(object, &mut converted);
    Ok(converted)
}

/// Gives the items of a list of dynamic objects the type that a server names only on the list.
#[cfg(feature = "client")]
pub(crate) fn label_items(list: &mut dyn std::any::Any) {
    let Some(list) = list.downcast_mut::<super::List<DynamicObject>>() else {
        return;
    };
    let header = |field: &str| {
        let mut unknown_fields = list.__end_with_dot_dot_default.json();
        let (_, text) = unknown_fields.find(|(name, _)| *name == field)?;
        text.decode::<String>().ok()
    };
    let (Some(api_version), Some(list_kind)) = (header("apiVersion"), header("kind")) else {
        return;
    };
    let kind = list_kind.strip_suffix("List").unwrap_or_default();
    for item in &mut list.items {
        if !kind.is_empty()
            && item.kind().is_empty()
            && let Value::Object(content) = &mut item.0.content
        {
            content.insert("apiVersion".to_owned(), api_version.as_str().into());
            content.insert("kind".to_owned(), kind.into());
        }
    }
}

/// Declares a stand-in whose table `DynamicObject` borrows. The table gives only the name, and no protobuf form.
mod described {
    #[crate::resource]
    pub struct DynamicObject {
        // A struct with no fields at all would count as having tags.
        pub content: Option<serde_json::Value>,
    }
}

impl Record for DynamicObject {
    const __RECORD: &'static Table = <described::DynamicObject as Record>::__RECORD;
    const __IS_TRANSPARENT: bool = true;

    fn __field(&self, _: usize) -> &dyn Node {
        &self.0
    }

    fn __field_mut(&mut self, _: usize) -> &mut dyn Node {
        &mut self.0
    }
}

impl Kind for DynamicObject {
    const __FROM_THE_MACRO: () = ();
    const API_VERSION: &'static str = "";
    const KIND: &'static str = "";
    const LIST_KIND: &'static str = "List";

    fn api_version(&self) -> &str {
        self.0.text("apiVersion")
    }

    fn kind(&self) -> &str {
        self.0.text("kind")
    }
}

impl Resource for DynamicObject {
    const __FROM_THE_MACRO: () = ();
    type Scope = DynamicScope;
    const PLURAL: &'static str = "";

    fn metadata(&self) -> &ObjectMeta {
        &self.0.metadata
    }

    fn metadata_mut(&mut self) -> &mut ObjectMeta {
        &mut self.0.metadata
    }
}

#[diagnostic::do_not_recommend]
impl SpansNamespaces<DynamicObject> for OneScope {}
#[diagnostic::do_not_recommend]
impl HasStatus for DynamicObject {
    const __FROM_THE_MACRO: () = ();
}
#[diagnostic::do_not_recommend]
impl HasScale for DynamicObject {
    const __FROM_THE_MACRO: () = ();
}

impl fmt::Debug for DynamicObject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("DynamicObject ")?;
        debug::debug(self, formatter)
    }
}

impl Serialize for DynamicObject {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_bridge::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for DynamicObject {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serde_bridge::deserialize(deserializer)
    }
}
