//! One custom resource, declared as the users of each library would declare it.

/// The structs inside the resource, each with the attributes that are given.
macro_rules! parts {
    ($attributes:tt) => {
        parts!($attributes
            Postgres { image: String, parameters: Map<String>, extensions: Vec<String>, resources: ResourceRequirements }
            Storage { class: Option<String>, size: Quantity, expandable: bool }
            User { name: String, secret_name: String, databases: Vec<String>, connection_limit: Option<i32> }
            Backup { schedule: String, bucket: String, retention_days: i32, encrypted: Option<bool> }
            DatabaseStatus { phase: String, observed_generation: i64, members: Vec<Member>, conditions: Vec<Condition> }
            Member { name: String, role: String, node: String, address: String, lag_bytes: i64, since: Time }
        );
    };
    (@one [$($attribute:meta),*] $name:ident { $($field:ident: $ty:ty),* }) => {
        $(#[$attribute])*
        pub struct $name { $(pub $field: $ty),* }
    };
    ($attributes:tt $($name:ident $fields:tt)*) => { $(parts!(@one $attributes $name $fields);)* };
}

pub mod ours {
    use k8s_api::core::v1::{EnvVar, ResourceRequirements, Toleration};
    use k8s_api::meta::v1::Condition;
    use k8s_api::prelude::*;
    use k8s_api::{Map, Quantity, Time};

    #[resource(api = "bench.example/v1", plural = "databases", namespaced, crd)]
    pub struct Database {
        pub metadata: ObjectMeta,
        pub spec: DatabaseSpec,
        pub status: Option<DatabaseStatus>,
    }

    #[resource]
    pub struct DatabaseSpec {
        pub replicas: i32,
        pub postgres: Postgres,
        pub storage: Storage,
        pub users: Vec<User>,
        pub backup: Option<Backup>,
        pub env: Option<Vec<EnvVar>>,
        pub tolerations: Option<Vec<Toleration>>,
    }

    parts!([resource]);
}

pub mod peer {
    use k8s_openapi::api::core::v1::{EnvVar, ResourceRequirements, Toleration};
    use k8s_openapi::apimachinery::pkg::api::resource::Quantity;
    use k8s_openapi::apimachinery::pkg::apis::meta::v1::{Condition, Time};
    use serde::{Deserialize, Serialize};

    type Map<V> = std::collections::BTreeMap<String, V>;

    #[derive(kube::CustomResource, Clone, Debug, Serialize, Deserialize)]
    #[kube(group = "bench.example", version = "v1", kind = "Database", namespaced)]
    #[kube(status = "DatabaseStatus", schema = "disabled")]
    pub struct DatabaseSpec {
        pub replicas: i32,
        pub postgres: Postgres,
        pub storage: Storage,
        pub users: Vec<User>,
        pub backup: Option<Backup>,
        pub env: Option<Vec<EnvVar>>,
        pub tolerations: Option<Vec<Toleration>>,
    }

    parts!([
        derive(Clone, Debug, Serialize, Deserialize),
        serde(rename_all = "camelCase")
    ]);
}
