//! Macros for what the builders have in common.

/// Implements `HasRequest`, `Debug` and `Clone` for a builder whose field `call` holds its request.
/// The braces name its other fields.
macro_rules! builder {
    ($name:ident $(<$($parameter:ident),*>)? $({ $($field:ident),* })?) => {
        builder_without_clone!($name$(<$($parameter),*>)?);

        impl$(<$($parameter),*>)? Clone for $name$(<$($parameter),*>)? {
            fn clone(&self) -> Self {
                Self { call: self.call.clone(), $($($field: self.$field.clone()),*)? }
            }
        }
    };
}

macro_rules! builder_without_clone {
    ($name:ident $(<$($parameter:tt),+>)?) => {
        impl$(<$($parameter),*>)? $crate::client::HasRequest for $name$(<$($parameter),*>)? {
            fn __pending(&self) -> &$crate::client::Pending {
                self.call.__pending()
            }

            fn __pending_mut(&mut self) -> &mut $crate::client::Pending {
                self.call.__pending_mut()
            }
        }

        impl$(<$($parameter),*>)? std::fmt::Debug for $name$(<$($parameter),*>)? {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.debug_tuple(stringify!($name)).field(&self.call).finish()
            }
        }
    };
}

/// Makes awaiting a builder await its field `call`. The error parameter must be named `E`.
macro_rules! awaits_call {
    ($builder:ty => $answer:ty $(, for $parameter:ident)?) => {
        impl<$($parameter: 'static,)? E: From<$crate::error::Error>> IntoFuture for $builder {
            type Output = Result<$answer, E>;
            type IntoFuture = $crate::client::CallFuture<Self::Output>;

            fn into_future(self) -> Self::IntoFuture {
                self.call.into_future()
            }
        }
    };
}

/// Setters of query parameters: `name(Type) => "wireName"`, or `name() => "wireName" = "value"`.
macro_rules! setters {
    () => {};
    ($(#[$doc:meta])* $method:ident() => $name:literal = $value:literal; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $method(mut self) -> Self {
            self.__request_mut().set_query($name, &$value);
            self
        }
        setters! { $($rest)* }
    };
    ($(#[$doc:meta])* $method:ident(text) => $name:literal; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $method(mut self, value: impl AsRef<str>) -> Self {
            self.__request_mut().set_query($name, &value.as_ref());
            self
        }
        setters! { $($rest)* }
    };
    ($(#[$doc:meta])* $method:ident($ty:ty) => $name:literal; $($rest:tt)*) => {
        $(#[$doc])*
        pub fn $method(mut self, value: $ty) -> Self {
            self.__request_mut().set_query($name, &value);
            self
        }
        setters! { $($rest)* }
    };
}

macro_rules! pretty_setter {
    () => {
        setters! {
            /// Whether to ask for indented JSON, which only matters to someone reading the traffic.
            pretty(bool) => "pretty";
        }
    };
}

macro_rules! write_setters {
    () => {
        pretty_setter!();
        setters! {
            /// Has the server check and answer the request, but store nothing.
            dry_run() => "dryRun" = "All";
            /// Names the owner of the fields that this call sets. The default is the program's name.
            field_manager(text) => "fieldManager";
            /// Says what the server does about unknown and repeated fields. By default it warns.
            field_validation($crate::client::FieldValidation) => "fieldValidation";
        }
    };
}

macro_rules! selection_setters {
    () => {
        /// Keeps the objects whose labels match, such as `app=web`. A second call narrows the first.
        pub fn label_selector(mut self, selector: impl std::fmt::Display) -> Self {
            self.__request_mut().add_selector("labelSelector", &selector);
            self
        }

        /// Keeps the objects whose fields match, such as `spec.nodeName=a`. A second call narrows the first.
        pub fn field_selector(mut self, selector: impl std::fmt::Display) -> Self {
            self.__request_mut().add_selector("fieldSelector", &selector);
            self
        }

        /// Keeps the objects in one shard. A second call replaces the first.
        ///
        /// It needs a server with the gate `ShardedListAndWatch`. On any other a read gives the objects of
        /// every shard, and a delete is refused.
        pub fn shard_selector(mut self, selector: impl AsRef<str>) -> Self {
            self.__request_mut().set_selector("shardSelector", selector.as_ref());
            self
        }

        pretty_setter!();
        setters! {
            /// The most objects in one page.
            limit(u32) => "limit";
            /// Goes on from the token of an earlier page.
            #[doc(alias = "continue")]
            continue_(text) => "continue";
            /// The version to read at, or to watch from.
            resource_version(text) => "resourceVersion";
            /// How `resource_version` applies.
            resource_version_match($crate::wire::meta_v1::ResourceVersionMatch) => "resourceVersionMatch";
            /// Whether a watch begins with the current objects.
            send_initial_events(bool) => "sendInitialEvents";
            /// Has the server end the call after this long.
            timeout_seconds(u32) => "timeoutSeconds";
        }
    };
}

macro_rules! list_setters {
    () => {
        selection_setters!();
        setters! {
            /// Whether a watch also gets bookmarks, which say how far it has come.
            allow_watch_bookmarks(bool) => "allowWatchBookmarks";
        }
    };
}
