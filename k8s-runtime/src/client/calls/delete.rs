use super::{Call, CallFuture, HasRequest, Pending, SharedBuilder, call};
use crate::client::request::{Payload, Request};
use crate::client::{Boxed, Client, Response, ResponseDecoder, decode};
use crate::error::{DeleteError, Error, ErrorKind};
use crate::object::{Kind, List, label_items};
use crate::wire::codec::Wire;
use crate::wire::meta_v1::{DeleteOptions, DeletionPropagation, ListMeta, Status};
use bytes::Bytes;
use http::Method;

/// What a server answers to a delete. Which of the two it sends depends on the resource.
#[derive(Clone, Debug, PartialEq)]
pub enum Deleted<T> {
    /// The object as it last was. It may still exist, if it has finalizers or a grace period.
    Object(T),
    /// A confirmation that the object is gone.
    Status(Status),
}

impl<T> Deleted<T> {
    /// The object, if the server sent it.
    pub fn into_object(self) -> Option<T> {
        match self {
            Self::Object(object) => Some(object),
            Self::Status(_) => None,
        }
    }
}

fn read<T: Wire>(response: &Response, body: Bytes) -> Result<Deleted<T>, Error> {
    let format = response.format()?;
    if format.is_status(&body) {
        decode(format, &body).map(Deleted::Status)
    } else {
        let mut object: T = decode(format, &body)?;
        label_items(&mut object);
        Ok(Deleted::Object(object))
    }
}

macro_rules! delete_setters {
    () => {
        setters! {
            /// Has the server check and answer the request, but delete nothing.
            dry_run() => "dryRun" = "All";
            /// How long the object may take to stop. Zero deletes it at once.
            grace_period_seconds(i64) => "gracePeriodSeconds";
            /// What becomes of the objects that this one owns. Without it a Job leaves its pods behind.
            propagation_policy(DeletionPropagation) => "propagationPolicy";
            /// The older form of `propagation_policy`.
            orphan_dependents(bool) => "orphanDependents";
            /// Deletes an object that the server cannot read from storage, skipping its finalizers.
            ignore_store_read_error_with_cluster_breaking_potential(bool) => "ignoreStoreReadErrorWithClusterBreakingPotential";
        }

        /// Sends `options` as the body. What other setters say wins over it, in whichever order.
        pub fn options(mut self, options: &DeleteOptions) -> Self {
            let preconditions = self.options.preconditions.take();
            self.options = options.clone();
            if let Some(preconditions) = preconditions {
                let merged = self.options.preconditions_mut();
                merged.uid = preconditions.uid.or(merged.uid.take());
                merged.resource_version = preconditions.resource_version.or(merged.resource_version.take());
            }
            self.with_body()
        }

        fn with_body(mut self) -> Self {
            let body = Payload::object(&self.options);
            self.__request_mut().set_body(body);
            self
        }
    };
}

/// Deletes one object.
#[must_use = "a call does nothing until it is awaited"]
pub struct DeleteCall<T, E = DeleteError> {
    call: Call<Deleted<T>, E>,
    options: DeleteOptions,
}
builder!(DeleteCall < T, E > { options });
awaits_call!(DeleteCall<T, E> => Deleted<T>, for T);

impl<T, E> DeleteCall<T, E> {
    pretty_setter!();
    delete_setters!();

    pub(crate) fn is_dry_run(&self) -> bool {
        self.__pending().request.query("dryRun").is_some() || !self.options.dry_run().is_empty()
    }

    /// Deletes the object only if it has this UID, and so is not a later one of the same name.
    pub fn if_uid(mut self, uid: impl Into<String>) -> Self {
        self.options.preconditions_mut().uid = Some(uid.into());
        self.with_body()
    }

    /// Deletes the object only if it has not changed since this version.
    pub fn if_resource_version(mut self, resource_version: impl Into<String>) -> Self {
        self.options.preconditions_mut().resource_version = Some(resource_version.into());
        self.with_body()
    }
}

impl<T: Wire, E> SharedBuilder for DeleteCall<T, E> {
    fn from_request(client: &Client, request: Request) -> Self {
        let typed = ResponseDecoder::<T>::typed();
        let reader = ResponseDecoder {
            accept: typed.accept,
            is_one_object: typed.is_one_object,
            read,
        };
        Self {
            call: call(client, request, reader),
            options: DeleteOptions::default(),
        }
    }
}

/// Deletes every object that its selectors match, which is all of them if it has none.
#[must_use = "a call does nothing until it is awaited"]
pub struct DeleteCollectionCall<K> {
    call: Call<Deleted<List<K>>>,
    options: DeleteOptions,
}
builder!(DeleteCollectionCall<K> { options });

impl<K> DeleteCollectionCall<K> {
    selection_setters!();
    delete_setters!();
}

impl<K: Kind> SharedBuilder for DeleteCollectionCall<K> {
    fn from_request(client: &Client, request: Request) -> Self {
        let DeleteCall { call, options } = DeleteCall::from_request(client, request);
        Self { call, options }
    }
}

impl<K: 'static> IntoFuture for DeleteCollectionCall<K> {
    type Output = Result<Deleted<List<K>>, Error>;
    type IntoFuture = CallFuture<Self::Output>;

    fn into_future(self) -> Self::IntoFuture {
        let check = check_shards(self.call.__pending());
        let delete = self.call.into_future();
        Box::pin(async move {
            check.await?;
            delete.await
        })
    }
}

/// Fails if the server would ignore the delete's shard selector. A server that supports shards echoes it in a list.
#[inline(never)]
fn check_shards(delete: &Pending) -> Boxed<'static, ()> {
    let Pending { client, request } = delete;
    if request.query("shardSelector").is_none() {
        return Box::pin(async { Ok(()) });
    }
    let delete = request.clone();
    let mut list = delete.clone();
    (list.method, list.body) = (Method::GET, None);
    list.set_query("limit", &1);
    let list = call::<ListHead, Error>(client, list, ResponseDecoder::typed());
    Box::pin(async move {
        if list.await?.metadata.shard_info.is_some() {
            return Ok(());
        }
        let why =
            "this server ignores shard selectors, and would delete the objects of every shard";
        Err(delete.blame(Error::new(ErrorKind::InvalidRequest, why)))
    })
}

#[crate::resource]
struct ListHead {
    metadata: ListMeta,
}
