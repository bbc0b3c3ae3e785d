//! The builders that calls share, one for each verb.

#[macro_use]
mod setters;

mod call;
mod connect;
mod delete;
mod ext;
mod list;
mod object;
mod raw;
mod table;
mod watch;

pub use call::{Call, CallFuture, HasRequest, Pending, SharedBuilder, call};
pub use connect::{AttachCall, ExecCall, LogCall, PortForwardCall, ProxyCall};
pub use delete::{DeleteCall, DeleteCollectionCall, Deleted};
pub use ext::{CallExt, Optional};
pub(crate) use list::EachItem;
pub use list::ListCall;
pub use object::{CreateCall, FieldValidation, GetCall, PatchCall, ReplaceCall};
pub use raw::RawCall;
pub use table::TableCall;
pub use watch::WatchCall;
