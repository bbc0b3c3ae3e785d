use crate::apiextensions::v1::CustomResourceDefinition;
use crate::json::{self, Value};
use crate::{Error, Resource};
use k8s_runtime::__private::WithoutCrd;

/// A resource that is declared with `crd`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no CRD",
    label = "add `crd` to its `#[resource(..)]`"
)]
pub trait CustomResource: Resource {
    #[doc(hidden)]
    fn __definition() -> Result<Value, Error>;

    /// The definition that has a server serve this resource.
    ///
    /// # Errors
    ///
    /// If several types together make a shape that a server would refuse, or versions that differ
    /// have no conversion. The error names the field.
    fn crd() -> Result<CustomResourceDefinition, Error> {
        typed(Self::__definition()?)
    }

    /// [`crd`](Self::crd) as a YAML document.
    ///
    /// # Errors
    ///
    /// As `crd`.
    #[cfg(feature = "yaml")]
    fn crd_yaml() -> Result<String, Error> {
        Ok(crate::manifest::to_yaml(&Self::crd()?)?)
    }
}

/// Stand-ins that cannot be called, so that the compiler names the missing `crd` and not a missing function.
#[doc(hidden)]
pub trait NeedsCrd {
    fn crd() -> Result<CustomResourceDefinition, Error>
    where
        Self: CustomResource,
    {
        <Self as CustomResource>::crd()
    }

    #[cfg(feature = "yaml")]
    fn crd_yaml() -> Result<String, Error>
    where
        Self: CustomResource,
    {
        <Self as CustomResource>::crd_yaml()
    }
}

impl<K: WithoutCrd> NeedsCrd for K {}

// Inline, so that only the programs which make a CRD compile its decoder.
#[inline]
fn typed(definition: Value) -> Result<CustomResourceDefinition, Error> {
    let crd: CustomResourceDefinition = json::from_value(definition)?;
    match crate::Object::unknown_fields(&crd).first() {
        None => Ok(crd),
        Some(path) => Err(Error::new(
            crate::error::ErrorKind::InvalidRequest,
            format!(
                "cannot make the CRD {}: a server would ignore {path}",
                crd.name()
            ),
        )),
    }
}
