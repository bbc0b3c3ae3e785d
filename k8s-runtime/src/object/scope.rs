//! Types that let the compiler tell which calls make sense for a resource.

use crate::sealed::Sealed;

/// Whether a resource's objects live in namespaces.
pub trait Scope: Sealed + Send + Sync + 'static {
    /// Whether the type says that they do.
    const IS_NAMESPACED: bool;
    /// What `client.api()` reaches for such a resource.
    type Everything: Reach;
}

/// The scope of a resource whose objects live in namespaces.
#[derive(Debug)]
pub enum Namespaced {}

/// The scope of a resource whose objects belong to the cluster as a whole.
#[derive(Debug)]
pub enum ClusterScoped {}

/// The scope of a [`DynamicObject`](super::DynamicObject), which only its handle's `resource()` can tell.
#[derive(Debug)]
pub enum DynamicScope {}

impl Sealed for DynamicScope {}
impl Sealed for Namespaced {}
impl Sealed for ClusterScoped {}

impl Scope for Namespaced {
    const IS_NAMESPACED: bool = true;
    type Everything = AllNamespaces;
}

impl Scope for ClusterScoped {
    const IS_NAMESPACED: bool = false;
    type Everything = OneScope;
}

impl Scope for DynamicScope {
    const IS_NAMESPACED: bool = false;
    type Everything = OneScope;
}

/// How much of a resource an `Api` addresses.
pub trait Reach: Sealed + Send + Sync + 'static {}

/// A reach in which a name picks out one object, which only [`OneScope`] is. It is a trait for its error message.
#[diagnostic::on_unimplemented(
    message = "this call needs a namespace, and the handle spans all of them",
    label = "call `.namespace(..)`, `.namespace_of(..)` or `.default_namespace()` before this"
)]
pub trait NamesObjects: Reach {}

/// A reach that can be narrowed to one namespace of `K`'s objects. It is a trait for its error message.
#[diagnostic::on_unimplemented(
    message = "`{K}` is not known to be namespaced, or this handle has its namespace already",
    label = "add `namespaced` to the kind's `#[resource(..)]`, or leave this call out",
    note = "generic code needs the bound `K: Resource<Scope = k8s_api::meta::Namespaced>`"
)]
pub trait SpansNamespaces<K>: Reach {}

/// One namespace, or a cluster-scoped resource: a name picks out one object.
#[derive(Debug)]
pub enum OneScope {}

/// Every namespace: objects can be listed and watched, but not named.
#[derive(Debug)]
pub enum AllNamespaces {}

impl Sealed for OneScope {}
impl Sealed for AllNamespaces {}
impl Reach for OneScope {}
impl Reach for AllNamespaces {}
impl NamesObjects for OneScope {}
#[diagnostic::do_not_recommend]
impl<K> SpansNamespaces<K> for AllNamespaces {}
