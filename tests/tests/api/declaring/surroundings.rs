//! Expansions do not depend on what is around them.

use k8s_api::json::{self, json};
use k8s_api::prelude::*;
use k8s_tests::mock::{Mock, Reply};

macro_rules! declare {
    ($visibility:vis $name:ident, $plural:literal, $($field:ident: $ty:ty = $tag:expr),*; $call:ident($argument:ident: $argument_ty:ty), $path:literal) => {
        #[resource(api = "acme.io/v1", plural = $plural)]
        $visibility struct $name {
            #[k8s(tag = 1)]
            metadata: ObjectMeta,
            $(#[k8s(tag = $tag)] $field: $ty,)*
        }

        #[operation(POST, $path, errors(Conflict))]
        $visibility fn $call(name: &str, #[body] body: &$name, #[query] $argument: $argument_ty) -> $name;
    };
}

declare!(Widget, "widgets", size: Option<i32> = 2, tags: Vec<String> = 3; spin(speed: Option<u8>), "/widgets/{name}/spin");

#[tokio::test]
async fn declarations_work_inside_macro_rules() {
    let mock = Mock::start(|request| Reply::json(200, &request.json())).await;
    let widget = Widget::named("a").with_size(1).with_tags(["b"]);
    assert_eq!(
        spin(&mock.client(), "a", &widget).speed(3).await.unwrap(),
        widget
    );
    let request = mock.take_request();
    assert_eq!(request.line(), "POST /widgets/a/spin?speed=3");
    assert_eq!(
        request.json(),
        json!({"apiVersion": "acme.io/v1", "kind": "Widget", "metadata": {"name": "a"}, "size": 1, "tags": ["b"]})
    );
}

/// No prelude, other meanings for its names, and the library under another path.
#[no_implicit_prelude]
mod shadowed {
    pub use ::k8s_api as renamed;

    #[allow(dead_code)]
    mod impostors {
        pub struct Result;
        pub struct Option;
        pub struct String;
        pub struct Default;
        pub struct Error;
        pub struct Client;
        pub struct Ok;
        pub struct Err;
        pub struct Some;
        pub struct None;
    }
    #[allow(unused_imports)]
    use self::impostors::*;

    #[renamed::resource(api = "acme.io/v1", plural = "gadgets", crate = self::renamed)]
    pub struct Gadget {
        pub metadata: renamed::meta::v1::ObjectMeta,
        pub colour: ::std::option::Option<Colour>,
        pub finish: ::std::option::Option<Finish>,
        pub size: ::std::option::Option<Size>,
        #[k8s(default = "plain")]
        pub label: ::std::string::String,
    }

    #[renamed::resource(open, crate = self::renamed)]
    pub enum Colour {
        Red,
    }

    #[renamed::resource(crate = self::renamed)]
    pub enum Finish {
        Matt,
    }

    #[renamed::resource(untagged, crate = self::renamed)]
    pub enum Size {
        Exact(i32),
        Named(::std::string::String),
    }

    #[renamed::operation(PUT, "/gadgets", errors(Conflict), crate = self::renamed)]
    pub fn store(
        #[body] gadget: &Gadget,
        #[query] note: ::std::option::Option<::std::string::String>,
    ) -> Gadget;
}

#[tokio::test]
async fn declarations_need_no_name_in_scope() {
    use shadowed::{Colour, Finish, Gadget, Size};
    let mock = Mock::start(|request| Reply::json(200, &request.json())).await;
    let gadget = Gadget::named("a")
        .with_colour(Colour::Red)
        .with_finish(Finish::Matt)
        .with_size(Size::Exact(1));
    assert_eq!(
        shadowed::store(&mock.client(), &gadget)
            .note("new")
            .await
            .unwrap(),
        gadget
    );
    let request = mock.take_request();
    assert_eq!(
        (request.line().as_str(), &request.json()["label"]),
        ("PUT /gadgets?note=new", &json!("plain"))
    );
}

// Of these only the struct is used, and only to be read. What the macros add must not be called dead.
#[resource]
struct BarelyUsed {
    level: Option<Level>,
    #[k8s(secret)]
    password: Option<String>,
}

#[resource]
enum Level {
    Low,
    High,
}

#[test]
fn private_types_raise_no_dead_code_warning() {
    let decoded: BarelyUsed =
        json::from_str(r#"{"level": "High", "password": "hunter2"}"#).unwrap();
    let shown = format!("{decoded:?}");
    assert!(
        shown.contains("High") && !shown.contains("hunter2"),
        "{shown}"
    );
}
