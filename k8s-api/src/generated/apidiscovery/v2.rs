// `k8s-specs declare` writes this file from specs/model. Do not edit it.

pub use k8s_runtime::object::discovery::{APIGroupDiscovery, APIGroupDiscoveryList, APIResourceDiscovery, APISubresourceDiscovery, APIVersionDiscovery, DiscoveryFreshness, ResourceScope};
