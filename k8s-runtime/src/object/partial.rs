//! Lets the metadata of any resource stand where a whole object would.

use super::{DynamicScope, Resource};
use crate::wire::meta_v1::{ObjectMeta, PartialObjectMetadata};

impl Resource for PartialObjectMetadata {
    const __FROM_THE_MACRO: () = ();
    type Scope = DynamicScope;
    const PLURAL: &'static str = "";

    fn metadata(&self) -> &ObjectMeta {
        &self.metadata
    }

    fn metadata_mut(&mut self) -> &mut ObjectMeta {
        &mut self.metadata
    }
}
