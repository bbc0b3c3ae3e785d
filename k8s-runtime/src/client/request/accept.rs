//! What a request says that it can read.

use crate::wire::codec::Wire;
use std::any::TypeId;
use std::sync::{Arc, PoisonError, RwLock};

#[derive(Clone, Copy, PartialEq)]
pub enum Accept {
    /// Bytes that are passed on as they are, so never compressed.
    Anything,
    Objects {
        /// The type that is read, if it has a protobuf form.
        protobuf: Option<TypeId>,
        form: Form,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Whole,
    /// Of one object, or of each event of a watch.
    Metadata,
    MetadataList,
    Table,
    /// The aggregated form, or else the older one.
    Discovery,
}

impl Accept {
    pub const JSON: Self = Self::Objects {
        protobuf: None,
        form: Form::Whole,
    };

    /// Protobuf for a kind that has it.
    pub fn of<T: Wire>(form: Form) -> Self {
        let has_protobuf = T::__TABLE.is_some_and(|table| table.is_built_in_kind());
        Self::Objects {
            protobuf: has_protobuf.then(TypeId::of::<T>),
            form,
        }
    }

    pub fn protobuf(self) -> Option<TypeId> {
        match self {
            Self::Anything => None,
            Self::Objects { protobuf, .. } => protobuf,
        }
    }

    /// JSON always follows protobuf, which custom resources and aggregated servers may lack. Those may
    /// have nothing but whole objects, so these come last.
    pub fn header(self, allow_protobuf: bool) -> &'static str {
        macro_rules! either {
            ($protobuf:expr, $form:literal, $last:literal) => {
                match $protobuf.is_some() && allow_protobuf {
                    true => concat!(
                        "application/vnd.kubernetes.protobuf",
                        $form,
                        ", application/json",
                        $form,
                        $last
                    ),
                    false => concat!("application/json", $form, $last),
                }
            };
        }
        match self {
            Self::Anything => "*/*",
            Self::Objects {
                protobuf,
                form: Form::Whole,
            } => either!(protobuf, "", ""),
            Self::Objects {
                protobuf,
                form: Form::Metadata,
            } => either!(
                protobuf,
                ";as=PartialObjectMetadata;g=meta.k8s.io;v=v1",
                ", application/json"
            ),
            Self::Objects {
                protobuf,
                form: Form::MetadataList,
            } => either!(
                protobuf,
                ";as=PartialObjectMetadataList;g=meta.k8s.io;v=v1",
                ", application/json"
            ),
            Self::Objects {
                form: Form::Table, ..
            } => "application/json;as=Table;g=meta.k8s.io;v=v1, application/json",
            Self::Objects {
                form: Form::Discovery,
                ..
            } => {
                "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList, application/json"
            }
        }
    }
}

/// The types that have turned out to lack a field of this server's, and so are read as JSON. Clones share them.
#[derive(Clone, Default)]
pub struct Outdated(Arc<RwLock<Vec<TypeId>>>);

impl Outdated {
    pub fn contains(&self, id: TypeId) -> bool {
        (self.0.read().unwrap_or_else(PoisonError::into_inner)).contains(&id)
    }

    pub fn insert(&self, id: TypeId) {
        let mut all = self.0.write().unwrap_or_else(PoisonError::into_inner);
        if !all.contains(&id) {
            all.push(id);
        }
    }
}
