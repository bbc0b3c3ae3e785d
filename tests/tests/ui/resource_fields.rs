use k8s_api::prelude::*;

#[resource]
struct Attributes {
    #[k8s(renamed = "a")]
    misspelt: String,
    #[k8s("b")]
    unnamed: String,
    #[k8s = "c"]
    no_parentheses: String,
    #[k8s(secret)]
    #[k8s(secret)]
    twice: String,
    #[k8s(default)]
    no_value: i32,
    #[serde(skip)]
    serde: String,
    #[cfg(unix)]
    conditional: String,
}

#[resource]
struct Shapes {
    doubly_optional: Option<Option<i32>>,
    #[k8s(list_keys(name))]
    not_a_list: String,
    #[k8s(set, atomic)]
    two_ways: Vec<String>,
    host_path: String,
    #[k8s(rename = "hostPath")]
    path: String,
    __end_with_dot_dot_default: String,
}

#[resource]
struct BadNumbers {
    #[k8s(tag = 0)]
    zero: String,
    #[k8s(tag = (1, 2, 3, 4))]
    too_deep: String,
    #[k8s(tag = 2)]
    fine: String,
}

#[resource]
struct MissingNumber {
    #[k8s(tag = 1)]
    first: String,
    second: String,
    third: String,
}

#[resource]
struct TakenNumber {
    #[k8s(tag = 1)]
    first: String,
    #[k8s(tag = (1, 1))]
    second: String,
}

macro_rules! each_in_its_own_message {
    ($($number:literal $field:ident)*) => {
        #[resource]
        struct TooManyNumbers { $(#[k8s(tag = ($number, 1))] $field: bool,)* }
    };
}
each_in_its_own_message! {
    1 a 2 b 3 c 4 d 5 e 6 f 7 g 8 h 9 i 10 j 11 k 12 l 13 m 14 n 15 o 16 p 17 q
    18 r 19 s 20 t 21 u 22 v 23 w 24 x 25 y 26 z 27 aa 28 ab 29 ac 30 ad 31 ae 32 af 33 ag
}

#[resource]
struct WithoutProtobuf { #[k8s(omit_zero)] size: Option<i32> }

#[resource]
struct PartlySerde {
    #[k8s(serde, partial)]
    template: Option<String>,
}

fn main() {}
