use k8s_api::core::v1::ServiceAccount;
use k8s_api::json::{self, json};
use k8s_api::meta::ApiResource;
use k8s_api::meta::v1::{IncludeObjectPolicy, Table};
use k8s_api::prelude::*;
use k8s_api::watch::Event;
use k8s_tests::cluster::client_and_namespace;

#[tokio::test]
async fn gets_and_lists_come_as_tables_and_in_pages() {
    let (client, namespace) = client_and_namespace().await;
    let typed = client.api::<ServiceAccount>().namespace(&namespace);
    for name in ["a", "b", "c"] {
        typed.create(&ServiceAccount::named(name)).await.unwrap();
    }
    let names = |table: &Table| -> String {
        table
            .rows()
            .iter()
            .map(|row| row.cells()[0].as_str().unwrap())
            .collect()
    };
    let table = typed.list().table().await.unwrap();
    assert_eq!(names(&table), "abc");
    assert!(table.to_string().starts_with("NAME   "), "{table}");

    let dynamic = client
        .dynamic(&ApiResource::of::<ServiceAccount>())
        .namespace(&namespace);
    let pages: Vec<Table> = dynamic
        .list()
        .limit(2)
        .table()
        .pages()
        .try_collect()
        .await
        .unwrap();
    assert_eq!(pages.iter().map(names).collect::<Vec<_>>(), ["ab", "c"]);
    let one = dynamic
        .get("b")
        .table()
        .include_object(IncludeObjectPolicy::Object)
        .await
        .unwrap();
    let whole: ServiceAccount = one.rows()[0].object.as_ref().unwrap().decode().unwrap();
    assert_eq!(whole.name(), "b");
    assert_eq!(typed.get("d").table().optional().await.unwrap(), None);
}

#[test]
fn columns_line_up_whatever_the_cells_hold() {
    let table: Table = json::from_value(json!({
        "columnDefinitions": [{"name": "Name"}, {"name": "Node", "priority": 1}, {"name": "Up"}, {"name": "Note"}],
        "rows": [{"cells": ["crème-brûlée", "n1", 3, "one\ntwo"]}, {"cells": ["b", "n2", null, "a\u{1b}b"]}, {"cells": ["c"]}],
    }))
    .unwrap();
    assert_eq!(
        table.to_string(),
        "NAME           UP    NOTE\ncrème-brûlée   3     one...\nb                    a b\nc\n"
    );
    assert!(format!("{table:#}").starts_with("NAME           NODE   UP    NOTE\n"));
    assert_eq!(Table::default().to_string(), "");
}

#[tokio::test]
async fn every_table_of_a_watch_has_its_columns() -> Result<(), k8s_api::Error> {
    let (client, namespace) = client_and_namespace().await;
    let accounts = client.api::<ServiceAccount>().namespace(&namespace);
    let first = accounts.create(&ServiceAccount::named("a")).await?;
    let mut events = accounts
        .watch()
        .resource_version(first.metadata.resource_version.unwrap())
        .table()
        .await?;
    accounts.create(&ServiceAccount::named("b")).await?;
    accounts.delete("a").await?;
    let (added, deleted) = (events.try_next().await?, events.try_next().await?);
    let (Some(Event::Added(added)), Some(Event::Deleted(deleted))) = (added, deleted) else {
        panic!("the events are of other types");
    };
    for (table, row) in [(added, "\nb  "), (deleted, "\na  ")] {
        assert!(
            table.to_string().starts_with("NAME   ") && table.to_string().contains(row),
            "{table}"
        );
    }
    Ok(())
}
