use k8s_api::prelude::*;

#[resource("acme.io/v1")]
struct Unnamed {}

#[resource(api = "acme.io/v1", plurl = "misspelts", namespaced)]
struct Misspelt { metadata: ObjectMeta }

#[resource(api = "acme.io/v1", api = "acme.io/v2")]
struct Twice {}

#[resource(api)]
struct NoValue {}

#[resource(api = "acme.io/v1", plural = databases)]
struct Unquoted { metadata: ObjectMeta }

#[resource(api = "acme.io/v1", plural = "databases", namespaced = true)]
struct FlagWithValue { metadata: ObjectMeta }

#[resource(api = "acme.io/v1", plural = "databases", namespaced status)]
struct NoComma { metadata: ObjectMeta }

#[resource(verbs = "get")]
struct NotAList {}

#[resource(verbs("get"))]
struct QuotedItem {}

#[resource(verbs())]
struct EmptyList {}

#[resource(plural = "databases", kind = "Database")]
struct NoApi { metadata: ObjectMeta }

#[resource(api = "acme.io/v1", namespaced, scale)]
struct NoPlural { metadata: ObjectMeta }

#[resource(api = "acme.io/v1", plural = "databases", verbs(get))]
struct NoHandle { metadata: ObjectMeta }

#[resource(api = "acme.io")]
struct NoVersion {}

#[resource(api = "apps")]
struct GroupAlone {}

#[resource(api = "Acme Inc/v1", plural = "Databases", kind = "my database", handle = AcmeV1)]
struct BadNames { metadata: ObjectMeta }

#[resource(api = "acme.io/v1", plural = "databases", handle = AcmeV1, verbs(get, update))]
struct UnknownVerb { metadata: ObjectMeta }

#[resource(api = "acme.io/v1", plural = "databases", handle = AcmeV1, subresources(status, resize, resize))]
struct Subresources { metadata: ObjectMeta }

#[resource(open)]
struct OpenStruct {}

#[resource(namespaced)]
enum ScopedEnum { One }

#[resource(untagged, open)]
enum OpenUnion { Text(String) }

#[resource(group = "acme.io")]
struct AsInKube {}

fn main() {}
