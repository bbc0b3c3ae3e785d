use k8s_api::client::GetCall;
use k8s_api::core::v1::Pod;
use k8s_api::prelude::*;

#[operation(GET, "/version")]
fn with_body() -> String { String::new() }

#[operation(GET, "/version")]
async fn asynchronous() -> String;

#[operation(GET, "/version")]
const fn constant() -> String;

#[operation(GET, "/version")]
fn generic<T>() -> T;

#[operation(GET, "/version")]
fn fallible() -> Result<String, k8s_api::Error>;

#[operation(GET, "/version")]
fn own_client(client: &Client);

#[operation(GET, "/pods/{name}")]
fn pattern((name, _): (&str, &str));

#[operation(GET, "/pods/{name}")]
fn unfilled();

#[operation(GET, "/pods")]
fn unsent(limit: u32);

#[operation(GET, "/pods/{name}")]
fn optional_segment(name: Option<&str>);

#[operation(GET, "/pods")]
fn unknown_attribute(#[header] accept: &str);

#[operation(GET, "/pods")]
fn unknown_query_argument(#[query(name = "max")] limit: u32);

#[operation(GET, "/pods")]
fn same_parameter(#[query] limit: u32, #[query(rename = "limit")] max: u32);

#[operation(POST, "/pods")]
fn two_places(#[query] #[body] pod: &Pod);

#[operation(POST, "/pods")]
fn body_with_arguments(#[body(json)] pod: &Pod);

#[operation(POST, "/pods")]
fn two_bodies(#[body] first: &Pod, #[body] second: &Pod);

#[operation(GET, "/pods")]
fn body_of_a_get(#[body] pod: &Pod);

#[operation(GET, "/pods", builder)]
fn no_builder();

#[operation(GET, "/pods", builder)]
fn setter_of_a_builder(#[query] verbose: Option<bool>) -> GetCall<Pod>;

struct Handle(Client);

impl Handle {
    #[operation(GET, "/version")]
    fn consuming(self);

    #[operation(GET, "/pods")]
    fn unmarked_block(&self, #[query] limit: Option<u32>);
}

fn main() {}
