//! What a request says that it can read.

use crate::codec::Table;

#[derive(Clone, Copy, PartialEq)]
pub enum Accept {
    /// Bytes that are passed on as they are, so never compressed.
    Anything,
    Objects {
        protobuf: bool,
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
        protobuf: false,
        form: Form::Whole,
    };

    /// Protobuf for a kind that has it.
    pub fn of(table: Option<&Table>) -> Self {
        Self::Objects {
            protobuf: table.is_some_and(|table| table.has_protobuf() && table.header.is_some()),
            form: Form::Whole,
        }
    }

    /// JSON always follows protobuf, which custom resources and aggregated servers may lack.
    pub fn header(self, allow_protobuf: bool) -> &'static str {
        macro_rules! either {
            ($protobuf:expr, $form:literal) => {
                match $protobuf && allow_protobuf {
                    true => concat!(
                        "application/vnd.kubernetes.protobuf",
                        $form,
                        ", application/json",
                        $form
                    ),
                    false => concat!("application/json", $form),
                }
            };
        }
        match self {
            Self::Anything => "*/*",
            Self::Objects {
                protobuf,
                form: Form::Whole,
            } => either!(protobuf, ""),
            Self::Objects {
                protobuf,
                form: Form::Metadata,
            } => either!(protobuf, ";as=PartialObjectMetadata;g=meta.k8s.io;v=v1"),
            Self::Objects {
                protobuf,
                form: Form::MetadataList,
            } => either!(protobuf, ";as=PartialObjectMetadataList;g=meta.k8s.io;v=v1"),
            Self::Objects {
                form: Form::Table, ..
            } => "application/json;as=Table;g=meta.k8s.io;v=v1",
            Self::Objects {
                form: Form::Discovery,
                ..
            } => {
                "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList, application/json"
            }
        }
    }
}
