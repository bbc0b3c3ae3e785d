//! Requests as plain data.

mod accept;
mod address;
mod body;
mod delete;
mod patch;

pub(crate) use accept::Outdated;
pub use accept::{Accept, Form};
pub use address::Address;
pub use body::Payload;
pub use patch::Patch;

use crate::connect::{Retry, WarningHandler, url};
use crate::error::{Error, ErrorKind};
use bytes::Bytes;
use http::Method;
use http::header::{CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue, UPGRADE, USER_AGENT};
use percent_encoding::utf8_percent_encode;
use std::borrow::Cow;
use std::fmt::{self, Display};
use std::time::Duration;

/// The bytes that a server allows in a field manager's name.
const LONGEST_MANAGER: usize = 128;

pub(crate) const TRANSFORMED: &str = "a watcher's transform or a view's `without` has changed this object, \
    and this write would store that change; use `modify`, or patch or apply a new object that has only your fields";

/// What to send. A setter that is given a bad value keeps the error until then, so a chain needs one `?`.
#[derive(Clone)]
pub struct Request {
    pub(crate) method: Method,
    path: String,
    query: Vec<(Cow<'static, str>, String)>,
    /// The query of a raw request, which is sent as it was encoded.
    encoded_query: Option<String>,
    pub(crate) headers: HeaderMap,
    pub(crate) body: Option<Payload>,
    pub(crate) accept: Accept,
    pub(crate) is_json_only: bool,
    pub(crate) is_watch: bool,
    /// A watch whose events go straight to the caller, who must not get one twice.
    pub(crate) is_bare_watch: bool,
    pub(crate) is_urgent: bool,
    pub(crate) takes_field_manager: bool,
    /// Goes after the client's field manager, if the request names none.
    pub(crate) manager_suffix: &'static str,
    /// In an apply of an object that a transform has changed, the managers that have applied to it before.
    pub(crate) earlier_appliers: Option<Vec<String>>,
    pub(crate) timeout: Option<Duration>,
    pub(crate) retry: Option<Retry>,
    pub(crate) warning_handler: Option<WarningHandler>,
    /// The verb and object, for messages. Without it the method and path stand in.
    pub(crate) description: Option<String>,
    refusal: Option<Error>,
}

/// What a client says for all its requests.
#[derive(Clone)]
pub(crate) struct Defaults {
    pub user_agent: HeaderValue,
    pub field_manager: String,
    /// A server takes the manager of any write but an apply from the User-Agent, up to its first slash.
    pub user_agent_names_manager: bool,
    pub is_json_only: bool,
    pub outdated: Outdated,
    pub gzip: bool,
}

#[expect(missing_docs, reason = "only expansions use it")]
impl Request {
    pub fn new(method: Method) -> Self {
        Self {
            method,
            path: String::with_capacity(96),
            query: Vec::new(),
            encoded_query: None,
            headers: HeaderMap::new(),
            body: None,
            accept: Accept::JSON,
            is_json_only: false,
            is_watch: false,
            is_bare_watch: false,
            is_urgent: false,
            takes_field_manager: false,
            manager_suffix: "",
            earlier_appliers: None,
            timeout: None,
            retry: None,
            warning_handler: None,
            description: None,
            refusal: None,
        }
    }

    pub(crate) fn raw(request: http::Request<Bytes>) -> Self {
        let (mut head, body) = request.into_parts();
        head.headers
            .values_mut()
            .for_each(|value| value.set_sensitive(true));
        let mut request = Self {
            path: head.uri.path().to_owned(),
            encoded_query: head.uri.query().map(str::to_owned),
            headers: head.headers,
            body: (!body.is_empty()).then(|| Payload::presumed_json(body)),
            accept: Accept::Anything,
            ..Self::new(head.method)
        };
        if head.uri.authority().is_some() || !request.path.starts_with('/') {
            request.refuse(
                "the URI must be a path such as `/version`, since the client names the server",
            );
        }
        request
    }

    pub(crate) fn path(&self) -> &str {
        &self.path
    }

    /// Points the request at the collection that `address` is in.
    pub(crate) fn set_collection(&mut self, address: &Address) {
        address.write_collection(self);
    }

    /// For the renewal of a lease: it passes the rate limit, and its timeout makes way for a new connection.
    pub fn set_urgent(&mut self) {
        self.is_urgent = true;
    }

    pub(crate) fn refuse(&mut self, why: impl Into<String>) {
        self.refusal
            .get_or_insert_with(|| Error::new(ErrorKind::InvalidRequest, why));
    }

    /// Adds a part of the path that the program fixes, as it is.
    pub fn push_literal(&mut self, text: &str) {
        self.path.push_str(text);
    }

    /// Adds one segment. An empty name would address the collection, and a server splits at `%2F` too.
    pub fn push_segment(&mut self, role: &str, value: &dyn Display) {
        self.push_name(role, &value.to_string());
    }

    pub(crate) fn push_name(&mut self, role: &str, value: &str) {
        if let Some(flaw) = url::segment_flaw(value) {
            self.refuse(format!("the {role} {flaw}"));
        }
        self.path.extend(utf8_percent_encode(value, url::SEGMENT));
    }

    /// Begins the path with a group version that the program does not fix.
    pub(crate) fn push_api_version(&mut self, api_version: &str) {
        let version = match api_version.split_once('/') {
            Some((group, version)) => {
                self.push_literal("/apis/");
                self.push_name("group", group);
                version
            }
            None => {
                self.push_literal("/api");
                api_version
            }
        };
        self.push_literal("/");
        self.push_name("version", version);
    }

    /// Adds the rest of the path, which may hold slashes but may not climb out.
    pub fn push_rest(&mut self, role: &str, value: &dyn Display) {
        let value = value.to_string();
        if value
            .split('/')
            .any(|segment| matches!(segment, "." | ".."))
        {
            self.refuse(format!("the {role} may not have `.` or `..` as a segment"));
        }
        let rest = value.trim_start_matches('/');
        // A proxy's root is a backend's page. Elsewhere it is a whole collection.
        if rest.is_empty() && self.method == Method::DELETE && !self.path.ends_with("/proxy/") {
            self.refuse(format!("the {role} may not be empty"));
        }
        self.path.extend(utf8_percent_encode(rest, url::PATH));
    }

    pub fn set_query(&mut self, name: &'static str, value: &dyn Display) {
        self.set_query_list(name, [value]);
    }

    pub fn set_query_list(
        &mut self,
        name: &'static str,
        values: impl IntoIterator<Item = impl Display>,
    ) {
        self.remove_query(name);
        self.query.extend(
            values
                .into_iter()
                .map(|value| (name.into(), value.to_string())),
        );
    }

    pub(crate) fn add_query(&mut self, name: String, value: String) {
        if name.ends_with("Selector") {
            self.refuse_to_delete_by_blank(&value);
        }
        self.query.push((name.into(), value));
    }

    pub(crate) fn remove_query(&mut self, name: &str) {
        self.query.retain(|(existing, _)| existing != name);
    }

    pub(crate) fn query(&self, name: &str) -> Option<&str> {
        self.query
            .iter()
            .find(|(existing, _)| existing == name)
            .map(|(_, value)| value.as_str())
    }

    /// Narrows a selector. Replacing it could widen a delete-collection by accident.
    pub(crate) fn add_selector(&mut self, name: &'static str, selector: &dyn Display) {
        let added = selector.to_string();
        self.refuse_to_delete_by_blank(&added);
        let parts = [self.query(name).unwrap_or_default(), &added];
        let joined = parts
            .into_iter()
            .filter(|part| !part.trim().is_empty())
            .collect::<Vec<_>>()
            .join(",");
        self.set_query(name, &joined);
    }

    pub(crate) fn set_selector(&mut self, name: &'static str, selector: &str) {
        self.refuse_to_delete_by_blank(selector);
        self.set_query(name, &selector);
    }

    fn refuse_to_delete_by_blank(&mut self, selector: &str) {
        // A server skips a field selector's empty terms.
        let is_blank = selector.split(',').all(|term| term.trim().is_empty());
        if self.method == Method::DELETE && is_blank {
            self.refuse("a blank selector would delete every object; to do that, give no selector");
        }
    }

    pub(crate) fn add_header(&mut self, name: &str, value: &str) {
        let added = match (
            HeaderName::try_from(name),
            HeaderValue::from_bytes(value.as_bytes()),
        ) {
            (Ok(name), Ok(mut value)) => {
                value.set_sensitive(true);
                self.headers.try_append(name, value).is_ok()
            }
            _ => false,
        };
        if !added {
            self.refuse(format!(
                "the header {name:?} has a character in its name or value that HTTP does not allow"
            ));
        }
    }

    pub fn set_body(&mut self, body: Result<Payload, String>) {
        match body {
            Ok(body) => self.body = Some(body),
            Err(why) => self.refuse(format!("the body cannot be encoded: {why}")),
        }
    }

    pub fn set_bytes(&mut self, bytes: &[u8]) {
        self.body = Some(Payload::opaque(Bytes::copy_from_slice(bytes)));
    }

    pub fn set_patch(&mut self, patch: &Patch) {
        self.set_body(patch.payload.clone());
    }

    /// An upgrade is a GET, yet it runs a command.
    pub(crate) fn is_read_only(&self) -> bool {
        self.method.is_safe() && !self.headers.contains_key(UPGRADE)
    }

    fn is_streaming_list(&self) -> bool {
        (self.query("sendInitialEvents")).is_some_and(|is| is != "false")
    }

    /// Of watches, a server compresses only streaming lists. A proxy that compressed another might hold its events back.
    fn may_be_compressed(&self) -> bool {
        self.accept != Accept::Anything && (!self.is_watch || self.is_streaming_list())
    }

    /// Protobuf is only for what can be asked for again as JSON, should it hold an unknown field.
    fn reads_protobuf(&self, defaults: &Defaults) -> bool {
        // Such a watch begins with the objects in no order of version, so it has no place to resume from.
        let has_no_version = || {
            matches!(self.query("resourceVersion"), None | Some("" | "0"))
                || self.is_streaming_list()
        };
        self.is_read_only()
            && !(self.is_json_only || defaults.is_json_only)
            && !(self.is_bare_watch && has_no_version())
            && (self.accept.protobuf()).is_some_and(|id| !defaults.outdated.contains(id))
    }

    fn default_manager<'a>(&self, defaults: &'a Defaults) -> Cow<'a, str> {
        let name = defaults.field_manager.as_str();
        match self.manager_suffix {
            "" => name.into(),
            suffix => {
                let room = name.floor_char_boundary(LONGEST_MANAGER - suffix.len());
                [&name[..room], suffix].concat().into()
            }
        }
    }

    /// Names this request in `error`.
    pub(crate) fn blame(&self, error: Error) -> Error {
        error.in_call(|| self.to_string(), self.is_read_only())
    }

    /// The request as it goes out, with a path and query for its URI.
    pub(crate) fn to_http(&self, defaults: &Defaults) -> Result<http::Request<Bytes>, Error> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        let default_manager = || self.default_manager(defaults);
        if let Some(appliers) = &self.earlier_appliers {
            let manager = (self.query("fieldManager")).map_or_else(default_manager, Cow::Borrowed);
            if self.query("force").is_some() || appliers.iter().any(|name| *name == manager) {
                return Err(Error::new(ErrorKind::InvalidRequest, TRANSFORMED));
            }
        }
        let needs_manager = (self.body.as_ref().is_some_and(Payload::is_apply)
            || (self.takes_field_manager && !defaults.user_agent_names_manager))
            && self.query("fieldManager").is_none();
        let manager = needs_manager.then(default_manager);
        let parameters = self
            .query
            .iter()
            .map(|(name, value)| (&**name, value.as_str()));
        let mut target = url::with_query(
            &self.path,
            parameters.chain(manager.as_deref().map(|name| ("fieldManager", name))),
        );

        if let Some(query) = &self.encoded_query {
            target.push(if target.contains('?') { '&' } else { '?' });
            target.push_str(query);
        }

        let rewritten = if self.method == Method::DELETE {
            delete::body_with_query_options(self)
        } else {
            None
        };
        let rewritten = rewritten
            .transpose()
            .map_err(|why| Error::new(ErrorKind::InvalidRequest, why))?;
        let mut request = http::Request::new(
            rewritten
                .as_ref()
                .or(self.body.as_ref())
                .map(|body| body.bytes.clone())
                .unwrap_or_default(),
        );
        *request.method_mut() = self.method.clone();
        *request.uri_mut() = target.try_into().map_err(|cause| {
            Error::new(ErrorKind::InvalidRequest, "the URL is not valid").with_source(cause)
        })?;
        let headers = request.headers_mut();
        headers.clone_from(&self.headers);
        headers
            .entry(USER_AGENT)
            .or_insert_with(|| defaults.user_agent.clone());
        let accept = self.accept.header(self.reads_protobuf(defaults));
        if defaults.gzip && self.may_be_compressed() {
            headers
                .entry(http::header::ACCEPT_ENCODING)
                .or_insert(HeaderValue::from_static("gzip"));
        }
        headers
            .entry(http::header::ACCEPT)
            .or_insert(HeaderValue::from_static(accept));
        if let Some(body) = &self.body {
            headers
                .entry(CONTENT_TYPE)
                .or_insert(HeaderValue::from_static(body.content_type));
        }
        Ok(request)
    }
}

/// Without the query and body, which may hold secrets.
impl Display for Request {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.description {
            Some(description) => {
                formatter.write_str(&crate::wire::parse_error::shortened(description, 500))
            }
            None => write!(
                formatter,
                "{} {}",
                self.method,
                crate::wire::parse_error::shortened(&self.path, 500)
            ),
        }
    }
}
