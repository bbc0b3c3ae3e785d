use crate::object::Resource;
use std::sync::Arc;

/// An object, or one in an `Arc`, as caches and controllers give them.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is neither a resource nor an `Arc` of one",
    note = "a resource is declared with `#[resource(api = \"..\", plural = \"..\")]`"
)]
pub trait AsResource: Sealed {
    /// The object's type.
    type Resource: Resource;

    /// The object.
    fn as_resource(&self) -> &Self::Resource;
}

// Not the crate's seal, which these blanket impls would open for its other traits.
pub trait Sealed {}

impl<K: Resource> Sealed for K {}
impl<K: Resource> Sealed for Arc<K> {}

#[diagnostic::do_not_recommend]
impl<K: Resource> AsResource for K {
    type Resource = K;

    fn as_resource(&self) -> &K {
        self
    }
}

impl<K: Resource> AsResource for Arc<K> {
    type Resource = K;

    fn as_resource(&self) -> &K {
        self
    }
}
