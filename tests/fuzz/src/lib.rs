//! What the fuzz targets share.

// The macro's expansions name `k8s_api`.
extern crate k8s_runtime as k8s_api;

use k8s_api::wire::meta_v1::ObjectMeta;
use k8s_api::{
    ByteString, Duration, IntOrString, Map, MicroTime, Nullable, Quantity, RawJson, json::Value,
    resource,
};
use std::fmt::{Debug, Display};
use std::str::FromStr;

/// A kind with a field of each sort that the codecs know.
#[resource(api = "test.io/v1")]
pub struct Sample {
    #[k8s(tag = 1)]
    pub metadata: ObjectMeta,
    #[k8s(tag = 2, omit_zero)]
    pub text: Option<String>,
    #[k8s(tag = 3)]
    pub numbers: Option<Vec<i32>>,
    #[k8s(tag = 4)]
    pub ratio: Option<f64>,
    #[k8s(tag = 5)]
    pub children: Option<Vec<Child>>,
    #[k8s(tag = 6)]
    pub amounts: Option<Map<Quantity>>,
    #[k8s(tag = (7, 1))]
    pub port: Option<IntOrString>,
    #[k8s(tag = (7, 2, 1))]
    pub moment: Option<MicroTime>,
    #[k8s(tag = 8)]
    pub wait: Option<Duration>,
    #[k8s(tag = 9)]
    pub data: Option<Map<ByteString>>,
    #[k8s(tag = 10)]
    pub raw: Option<RawJson>,
    #[k8s(tag = 11)]
    pub free: Option<Value>,
    #[k8s(tag = 12)]
    pub groups: Option<Map<Vec<String>>>,
    #[k8s(tag = 13, value)]
    pub either: Option<Either>,
}

/// A view that steps over most of a [`Sample`], also inside an inlined message and a nested struct.
#[resource(view = Sample)]
pub struct Slim {
    #[k8s(without(annotations))]
    pub metadata: ObjectMeta,
    pub children: Option<Vec<Flag>>,
    pub moment: Option<MicroTime>,
}

/// A [`Child`] without its own.
#[resource(view = Child)]
pub struct Flag {
    pub flag: Option<bool>,
}

/// The objects whose members are sorted out after they are read.
#[resource(tag = "t")]
pub enum Tagged {
    N,
    F {
        n: Option<Nullable<u8>>,
        l: Option<Vec<Tagged>>,
    },
    S(Flat),
}

/// Shares its object with two others.
#[resource]
pub struct Flat {
    #[k8s(flatten)]
    pub child: Child,
    #[k8s(flatten, default = Keyed::E)]
    pub keyed: Keyed,
}

/// Named by its only member.
#[resource]
pub enum Keyed {
    E,
    V(Either),
}

/// A struct that nests without end.
#[resource]
pub struct Child {
    #[k8s(tag = 1)]
    pub flag: Option<bool>,
    #[k8s(tag = 2)]
    pub child: Option<Box<Child>>,
}

/// A union, as in a CRD's schema.
#[resource(untagged)]
pub enum Either {
    #[k8s(tag = 2)]
    Child(Box<Child>),
    #[k8s(tag = 1, implied)]
    Bool(bool),
}

/// Parses the text, and asserts that the value prints as text that gives the same value.
pub fn printed_and_parsed<T>(text: &str) -> Option<T>
where
    T: FromStr<Err: Debug> + Display + Debug + PartialEq,
{
    let value: T = text.parse().ok()?;
    assert_eq!(value.to_string().parse::<T>().unwrap(), value);
    Some(value)
}
