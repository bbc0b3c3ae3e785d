//! All that the macros' expansions name. Nothing here is covered by the compatibility promise.

pub use crate::__with_crd as with_crd;
pub use k8s_runtime::__private::*;
#[cfg(feature = "apiextensions-types")]
pub use {
    crate::CustomResource, crate::apiextensions::v1::CustomResourceDefinition, crate::json::Value,
};

#[cfg(feature = "apiextensions-types")]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_crd {
    ($($item:tt)*) => { $($item)* };
}

#[cfg(not(feature = "apiextensions-types"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __with_crd {
    ($($item:tt)*) => {
        ::core::compile_error!("`crd` needs k8s-api's feature `apiextensions`");
    };
}
