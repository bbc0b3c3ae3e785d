//! Lets a call of many requests have the setters of `CallExt`.

/// The `Pending` at this path keeps them.
macro_rules! has_settings {
    ($name:ident $(<$parameter:ident>)?, $($field:ident).+) => {
        impl$(<$parameter>)? k8s_runtime::client::HasRequest for $name$(<$parameter>)? {
            #[inline]
            fn __pending(&self) -> &k8s_runtime::client::Pending {
                &self.$($field).+
            }

            #[inline]
            fn __pending_mut(&mut self) -> &mut k8s_runtime::client::Pending {
                &mut self.$($field).+
            }
        }
    };
}
pub(crate) use has_settings;
