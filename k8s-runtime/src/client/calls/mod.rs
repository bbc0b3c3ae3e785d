//! The builders that calls share, one for each verb.

#[macro_use]
mod setters;

mod call;
mod connect;
mod delete;
mod ext;
mod lines;
mod list;
mod log;
mod object;
mod proxy;
mod raw;
mod table;
mod watch;

use super::{CallFuture, HasRequest, Pending, SharedBuilder};
pub use call::{Call, call};
pub use connect::{AttachCall, ExecCall, PortForwardCall};
pub use delete::{DeleteCall, DeleteCollectionCall, Deleted};
pub use ext::{CallExt, Optional, OptionalFuture};
pub(crate) use list::EachItem;
pub use list::ListCall;
pub use log::{LogCall, LogStream};
pub use object::{CreateCall, FieldValidation, GetCall, PatchCall, ReplaceCall};
pub use proxy::ProxyCall;
pub use raw::RawCall;
pub use table::{TableCall, TableWatchCall};
pub use watch::WatchCall;
