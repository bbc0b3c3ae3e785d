//! One face for every call builder, on which a parameter is set by its name in the documents.

use super::documents::Header;
use k8s_api::client::{
    AttachCall, Call, CallFuture, CreateCall, DeleteCall, DeleteCollectionCall, ExecCall,
    FieldValidation, GetCall, ListCall, LogCall, LogStream, PatchCall, PortForwardCall, ProxyCall,
    ReplaceCall, WatchCall,
};
use k8s_api::meta::v1::{DeleteOptions, DeletionPropagation, ResourceVersionMatch};
use k8s_api::{Error, prelude::*};
use k8s_tests::mock::Received;

/// Stands for a delete's optional body among the names of parameters.
pub const OPTIONAL_BODY: &str = "(body)";

/// What awaiting a call gives.
#[derive(Debug, PartialEq)]
pub enum Output {
    Object(Header),
    List(Header),
    ObjectOrStatus(Header),
    ListOrStatus(Header),
    Events(Header),
    /// A type, by the last word of its path.
    Named(String),
    /// Bytes or streams from a container or a proxy's backend.
    Opaque,
}

pub trait Builder: Send + 'static {
    /// Calls the parameter's setter, if there is one, so that it sends [`values`].
    fn set(self: Box<Self>, parameter: &str) -> Option<Box<dyn Builder>>;
    fn preview(&self) -> Result<Received, Error>;
    /// Gives nothing for a call that has no way to be sent.
    fn send(self: Box<Self>) -> Option<CallFuture<Result<(), Error>>>;
    fn output(&self) -> Output;
}

/// What the setters below have to put on the wire.
pub fn values(parameter: &str) -> Vec<&'static str> {
    vec![match parameter {
        "command" => return vec!["sh", "-c", "echo a&b"],
        "ports" => "8443",
        "stream" => "Stderr",
        "pretty"
        | "force"
        | "allowWatchBookmarks"
        | "sendInitialEvents"
        | "follow"
        | "previous"
        | "timestamps"
        | "stdin"
        | "stdout" => "true",
        "orphanDependents"
        | "ignoreStoreReadErrorWithClusterBreakingPotential"
        | "insecureSkipTLSVerifyBackend"
        | "stderr"
        | "tty" => "false",
        "limit" | "timeoutSeconds" | "gracePeriodSeconds" | "limitBytes" | "sinceSeconds"
        | "tailLines" => "7",
        "dryRun" => "All",
        "fieldValidation" => "Strict",
        "propagationPolicy" => "Foreground",
        "resourceVersionMatch" => "NotOlderThan",
        _ => TEXT,
    }]
}

/// Has what a careless encoder would let change the query's shape.
const TEXT: &str = "a=b&c; d+é/%#?";

macro_rules! builder {
    ([$($bound:tt)*] $builder:ty, $output:expr, $send:expr, { $($name:pat => $setter:ident($($value:expr)?),)* }) => {
        impl<$($bound)*> Builder for $builder {
            fn set(self: Box<Self>, parameter: &str) -> Option<Box<dyn Builder>> {
                let set: Option<Self> = match parameter {
                    $($name => Some(self.$setter($($value)?)),)*
                    _ => None,
                };
                Some(Box::new(set?))
            }

            fn preview(&self) -> Result<Received, Error> {
                self.to_request().map(Received::from)
            }

            fn send(self: Box<Self>) -> Option<CallFuture<Result<(), Error>>> {
                $send(*self)
            }

            fn output(&self) -> Output {
                $output
            }
        }
    };
}

fn awaited<T, E: Into<Error>>(
    call: impl IntoFuture<Output = Result<T, E>, IntoFuture: Send + 'static>,
) -> Option<CallFuture<Result<(), Error>>> {
    let future = call.into_future();
    Some(Box::pin(async {
        future.await.map(drop).map_err(Into::into)
    }))
}

fn unsendable<C>(_: C) -> Option<CallFuture<Result<(), Error>>> {
    None
}

fn header<K: Kind>() -> Header {
    (K::API_VERSION.to_owned(), K::KIND.to_owned())
}

fn list_header<K: Kind>() -> Header {
    (K::API_VERSION.to_owned(), K::LIST_KIND.to_owned())
}

macro_rules! writer {
    ($builder:ident, { $($more:tt)* }) => {
        builder!([K: Kind] $builder<K>, Output::Object(header::<K>()), awaited, {
            "pretty" => pretty(true),
            "dryRun" => dry_run(),
            "fieldManager" => field_manager(TEXT),
            "fieldValidation" => field_validation(FieldValidation::Strict),
            $($more)*
        });
    };
}

macro_rules! selector {
    ($builder:ident, $output:expr, { $($more:tt)* }) => {
        builder!([K: Kind] $builder<K>, $output, awaited, {
            "pretty" => pretty(true),
            "continue" => continue_(TEXT),
            "fieldSelector" => field_selector(TEXT),
            "labelSelector" => label_selector(TEXT),
            "shardSelector" => shard_selector(TEXT),
            "limit" => limit(7),
            "resourceVersion" => resource_version(TEXT),
            "resourceVersionMatch" => resource_version_match(ResourceVersionMatch::NotOlderThan),
            "sendInitialEvents" => send_initial_events(true),
            "timeoutSeconds" => timeout_seconds(7),
            $($more)*
        });
    };
}

macro_rules! terminal {
    ($builder:ident, { $($more:tt)* }) => {
        builder!([] $builder, Output::Opaque, unsendable, {
            "container" => container(TEXT),
            "stdin" => stdin(true),
            "stdout" => stdout(true),
            "stderr" => stderr(false),
            "tty" => tty(false),
            $($more)*
        });
    };
}

// Each builder is named with its default error type, so a method that has another does not compile.
builder!([T: 'static] Call<T>, Output::Named(std::any::type_name::<T>().rsplit("::").next().unwrap().into()), awaited, {});
builder!([K: Kind] GetCall<K>, Output::Object(header::<K>()), awaited, { "pretty" => pretty(true), });
writer!(CreateCall, {});
writer!(ReplaceCall, {});
writer!(PatchCall, { "force" => force(), });
selector!(ListCall, Output::List(list_header::<K>()), { "allowWatchBookmarks" => allow_watch_bookmarks(true), });
selector!(WatchCall, Output::Events(header::<K>()), { "allowWatchBookmarks" => allow_watch_bookmarks(true), });
selector!(DeleteCollectionCall, Output::ListOrStatus(header::<K>()), {
    OPTIONAL_BODY => options(&DeleteOptions::default()),
    "dryRun" => dry_run(),
    "gracePeriodSeconds" => grace_period_seconds(7),
    "ignoreStoreReadErrorWithClusterBreakingPotential" => ignore_store_read_error_with_cluster_breaking_potential(false),
    "orphanDependents" => orphan_dependents(false),
    "propagationPolicy" => propagation_policy(DeletionPropagation::Foreground),
});
builder!([K: Kind] DeleteCall<K>, Output::ObjectOrStatus(header::<K>()), awaited, {
    OPTIONAL_BODY => options(&DeleteOptions::default()),
    "pretty" => pretty(true),
    "dryRun" => dry_run(),
    "gracePeriodSeconds" => grace_period_seconds(7),
    "ignoreStoreReadErrorWithClusterBreakingPotential" => ignore_store_read_error_with_cluster_breaking_potential(false),
    "orphanDependents" => orphan_dependents(false),
    "propagationPolicy" => propagation_policy(DeletionPropagation::Foreground),
});
builder!([] LogCall, Output::Opaque, awaited, {
    "pretty" => pretty(true),
    "container" => container(TEXT),
    "follow" => follow(true),
    "insecureSkipTLSVerifyBackend" => insecure_skip_tls_verify_backend(false),
    "limitBytes" => limit_bytes(7),
    "previous" => previous(true),
    "sinceSeconds" => since_seconds(7),
    "stream" => stream(LogStream::Stderr),
    "tailLines" => tail_lines(7),
    "timestamps" => timestamps(true),
});
builder!([] ProxyCall, Output::Opaque, awaited, { "path" => path(TEXT), });
builder!([] PortForwardCall, Output::Opaque, unsendable, { "ports" => port(8443), });
terminal!(AttachCall, {});
terminal!(ExecCall, { "command" => command(values("command")), });
