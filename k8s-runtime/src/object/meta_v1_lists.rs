// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::List;
use crate::wire::meta_v1::PartialObjectMetadata;

/// A list of [`PartialObjectMetadata`].
pub type PartialObjectMetadataList = List<PartialObjectMetadata>;
