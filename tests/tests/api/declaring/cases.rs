//! `rename_all`, which has to spell names as serde does.

use k8s_api::json::{self, json};
use k8s_api::prelude::*;
use serde::Serialize;

macro_rules! compare {
    ($($case:literal),*) => {$({
        compare!(@declare Fields Words Forms #[resource(rename_all = $case)]);
        compare!(@declare SerdeFields SerdeWords SerdeForms #[derive(Serialize)] #[serde(rename_all = $case)]);
        let ours = (
            Fields { host_ip: 1, v6_only: 2, r#type: 3, ref_: 4, _id: 5, ..Default::default() },
            [Words::BestEffort, Words::IPv4, Words::A],
            Forms::GitRepo(1),
        );
        let theirs = (
            SerdeFields { host_ip: 1, v6_only: 2, r#type: 3, ref_: 4, _id: 5 },
            [SerdeWords::BestEffort, SerdeWords::IPv4, SerdeWords::A],
            SerdeForms::GitRepo(1),
        );
        assert_eq!(json!(ours), json!(theirs), $case);
        assert_eq!(json::from_value::<Fields>(json!(theirs.0)).unwrap(), ours.0);
    })*};
    (@declare $fields:ident $words:ident $forms:ident $(#[$attribute:meta])*) => {
        $(#[$attribute])* struct $fields { host_ip: i32, v6_only: i32, r#type: i32, ref_: i32, _id: i32 }
        $(#[$attribute])* enum $words { BestEffort, IPv4, A }
        $(#[$attribute])* enum $forms { GitRepo(i32) }
    };
}

#[test]
fn every_case_is_serdes() {
    compare!(
        "camelCase",
        "PascalCase",
        "snake_case",
        "SCREAMING_SNAKE_CASE"
    );
    compare!(
        "kebab-case",
        "SCREAMING-KEBAB-CASE",
        "lowercase",
        "UPPERCASE"
    );
}

#[test]
fn a_rename_comes_first_and_a_variants_fields_are_left_alone() {
    #[resource(tag = "type", rename_all = "kebab-case")]
    enum Source {
        GitRepo {
            clone_depth: i32,
        },
        #[k8s(rename = "OCI")]
        OciImage,
    }
    assert_eq!(
        json!([Source::GitRepo { clone_depth: 1 }, Source::OciImage]),
        json!([{"type": "git-repo", "cloneDepth": 1}, {"type": "OCI"}])
    );
}
