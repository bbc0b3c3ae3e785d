//! The error type of each verb. A failure that is in `Other` today stays there in later releases.

/// Declares an enum that sorts an [`Error`](super::Error) by its kind.
#[doc(hidden)]
#[macro_export]
macro_rules! __typed_error {
    ($(#[$attribute:meta])* $visibility:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident = $kind:ident),* $(,)? }) => {
        $(#[$attribute])*
        ///
        /// Every variant holds the whole error, and the enum dereferences to it.
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        $visibility enum $name {
            $($(#[$doc])* $variant($crate::Error),)*
            /// Any other failure.
            Other($crate::Error),
        }

        impl ::core::convert::From<$crate::Error> for $name {
            fn from(error: $crate::Error) -> Self {
                match error.kind() {
                    $($crate::error::ErrorKind::$kind => Self::$variant(error),)*
                    _ => Self::Other(error),
                }
            }
        }

        impl ::core::convert::From<$name> for $crate::Error {
            fn from(typed: $name) -> Self {
                let ($($name::$variant(error) |)* $name::Other(error)) = typed;
                error
            }
        }

        impl ::core::ops::Deref for $name {
            type Target = $crate::Error;

            fn deref(&self) -> &$crate::Error {
                let ($(Self::$variant(error) |)* Self::Other(error)) = self;
                error
            }
        }

        impl ::core::convert::AsRef<$crate::Error> for $name {
            fn as_ref(&self) -> &$crate::Error {
                self
            }
        }

        impl ::core::fmt::Display for $name {
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(&**self, formatter)
            }
        }

        impl ::core::error::Error for $name {
            fn source(&self) -> ::core::option::Option<&(dyn ::core::error::Error + 'static)> {
                ::core::error::Error::source(&**self)
            }
        }
    };
}

macro_rules! verb_error {
    ($(#[$attribute:meta])* $name:ident { $($variants:tt)* }) => {
        __typed_error! {
            $(#[$attribute])*
            pub enum $name {
                /// The object, or its namespace, does not exist.
                NotFound = NotFound,
                /// The user may not do this, or an admission policy refused it.
                Forbidden = Forbidden,
                $($variants)*
            }
        }
    };
}

macro_rules! update_error {
    ($(#[$attribute:meta])* $name:ident { $($variants:tt)* }) => {
        verb_error! {
            $(#[$attribute])*
            $name {
                $($variants)*
                /// The object has changed since it was read, or another manager owns a field.
                Conflict = Conflict,
                /// The object is not valid. See [`Invalid`](super::ErrorKind::Invalid).
                #[doc(alias = "UnprocessableEntity")]
                Invalid = Invalid,
            }
        }
    };
}

verb_error! {
    /// How reading one object can fail.
    GetError {}
}
update_error! {
    /// How a create can fail.
    CreateError {
        /// An object of that name exists.
        AlreadyExists = AlreadyExists,
    }
}
update_error! {
    /// How a replace can fail.
    ReplaceError {}
}
update_error! {
    /// How a patch can fail.
    PatchError {}
}
verb_error! {
    /// How deleting one object can fail.
    DeleteError {
        /// A precondition does not hold.
        Conflict = Conflict,
    }
}
