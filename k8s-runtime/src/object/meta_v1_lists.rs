// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::List;

/// A list of [`PartialObjectMetadata`].
pub type PartialObjectMetadataList = List<crate::wire::meta_v1::PartialObjectMetadata>;
