use k8s_api::client::GetCall;
use k8s_api::core::v1::Pod;
use k8s_api::prelude::*;

#[operation(GET, "/version")]
struct NotAFunction;

#[operation]
fn nothing();

#[operation("/version")]
fn no_method();

#[operation(GET)]
fn no_path();

#[operation(get, "/version")]
fn lower_case();

#[operation(GET, "/version", error(NotFound))]
fn misspelt();

#[operation(GET, "/version", id = "get version")]
fn bad_id();

#[operation(GET, "/version", errors(Missing))]
fn unknown_failure();

#[operation(GET, "/version", errors(Invalid, UnprocessableEntity))]
fn same_failure();

#[operation(GET, "/version", builder, errors(NotFound))]
fn errors_of_a_builder() -> GetCall<Pod>;

#[operation(GET, "version")]
fn relative();

#[operation(GET, "/logs/{*path}/tail")]
fn rest_in_the_middle(path: &str);

#[operation(GET, "/pods?limit=1")]
fn query_in_path();

#[operation(GET, "/files/{name}.txt")]
fn part_of_a_segment(name: &str);

#[operation(GET, "/backups/{backupName}")]
fn camel_case(backup_name: &str);

#[operation(GET, "/apis/../version")]
fn dots();

struct Handle(Client);

#[operation(GET, "/version")]
impl Handle {
    #[operation]
    fn bare(&self);

    #[operation(GET)]
    fn pathless(&self);
}

fn main() {}
