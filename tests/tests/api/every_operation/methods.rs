//! The real method of every operation.

use super::builders::Builder;
use k8s_api::prelude::*;

pub const NAMESPACE: &str = "the-namespace";
pub const NAME: &str = "the-name";
pub const PATH: &str = "a/path/with.slashes";

pub struct Method {
    pub id: &'static str,
    pub handle: &'static str,
    pub name: &'static str,
    /// Only a patch operation uses the patch.
    pub call: fn(&Client, &Patch) -> Box<dyn Builder>,
}

#[rustfmt::skip]
macro_rules! argument {
    (namespace, $patch:ident) => { NAMESPACE };
    (name, $patch:ident) => { NAME };
    (path, $patch:ident) => { PATH };
    (body, $patch:ident) => { &Default::default() };
    (patch, $patch:ident) => { $patch.clone() };
}

#[allow(deprecated, clippy::vec_init_then_push)]
pub fn all() -> Vec<Method> {
    let mut methods = Vec::new();
    macro_rules! add {
        ($id:literal, $handle:ident, $name:ident($($argument:ident),*)) => {
            methods.push(Method {
                id: $id,
                handle: stringify!($handle),
                name: stringify!($name),
                call: |client, _patch| Box::new(client.$handle().$name($(argument!($argument, _patch)),*)),
            })
        };
    }
    k8s_tests::for_each_operation!(add);
    methods
}
