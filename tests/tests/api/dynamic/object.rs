use k8s_api::core::v1::{ConfigMap, Secret};
use k8s_api::json::{self, json};
use k8s_api::prelude::*;
use k8s_api::{DynamicObject, List};

#[test]
fn an_object_is_written_as_it_was_read() {
    let metadata = json!({
        "name": "a", "creationTimestamp": null, "annotations": null, "finalizers": [], "novel": {"b": null},
        "labels": {"unset": null}, "deletionTimestamp": "2026-01-31T10:00:00.5+02:00",
    });
    let spec =
        json!({"none": null, "empty": [{}, [], ""], "large": [u64::MAX, i64::MIN], "ratio": 0.1});
    for written in [
        json!({"apiVersion": "a.io/v1", "kind": "A", "metadata": metadata, "spec": spec, "status": null}),
        json!({}),
        json!({"metadata": {}}),
        json!({"kind": 7, "metadata": null}),
        json!({"metadata": {"name": "a", "generation": "many"}}),
    ] {
        let object: DynamicObject = json::from_value(written.clone()).unwrap();
        assert_eq!(
            object.name(),
            written["metadata"]["name"].as_str().unwrap_or_default()
        );
        assert_eq!(json::to_value(&object).unwrap(), written);
        assert_eq!(serde_json::to_value(&object).unwrap(), written);
        assert_eq!(
            serde_json::from_value::<DynamicObject>(written).unwrap(),
            object
        );
    }
}

#[test]
fn a_change_to_the_metadata_leaves_the_rest_of_it_alone() {
    let metadata = json!({"name": "a", "uid": "1", "annotations": null, "labels": {"unset": null}});
    let mut object: DynamicObject = json::from_value(json!({"metadata": metadata})).unwrap();
    object.metadata_mut().uid = None;
    let labels = object.metadata_mut().labels.as_mut().unwrap();
    labels.insert("new".to_owned(), "yes".to_owned());
    assert_eq!(
        json::to_value(&object).unwrap()["metadata"],
        json!({"name": "a", "annotations": null, "labels": {"new": "yes", "unset": null}})
    );
}

#[test]
fn it_converts_to_and_from_its_own_type_only() {
    let typed: ConfigMap =
        json::from_value(json!({"metadata": {"name": "a"}, "novel": 1})).unwrap();
    let object = DynamicObject::from_typed(&typed).unwrap();
    assert_eq!((object.api_version(), object.kind()), ("v1", "ConfigMap"));
    assert_eq!(object.to_typed::<ConfigMap>().unwrap(), typed);
    assert_eq!(
        object.to_typed::<Secret>().unwrap_err().field_path(),
        "kind"
    );
    assert!(object.to_protobuf().is_err());
}

#[test]
fn debug_hides_the_data_of_what_may_be_a_secret() {
    let copy = json!({"kubectl.kubernetes.io/last-applied-configuration": "hunter2"});
    let metadata = json!({"annotations": copy, "labels": null});
    let secret = json!({"kind": "Secret", "metadata": metadata, "stringData": {"a": "hunter2"}});
    let items =
        json!([secret, {"data": {"a": "hunter2"}}, {"kind": "ConfigMap", "data": {"a": "shown"}}]);
    let list: List<DynamicObject> =
        json::from_value(json!({"kind": "List", "items": items})).unwrap();
    for text in [format!("{list:?}"), format!("{:#?}", list.items)] {
        assert!(
            text.contains("shown") && !text.contains("hunter2"),
            "{text}"
        );
    }
}
