//! Each declaration has one mistake, and no use of it adds an error.

use k8s_api::prelude::*;

#[resource(api = "acme.io/v1", plurl = "databases", namespaced, status)]
pub struct Database {
    pub metadata: ObjectMeta,
    pub spec: DatabaseSpec,
    pub status: Option<String>,
}

#[resource]
#[derive(Eq, Hash)]
pub struct DatabaseSpec {
    pub engine: Engine,
    pub page: Option<Page<String>>,
}

#[resource]
pub enum Engine { Postgres, Other(String, u8) }

#[resource]
pub struct Page<T> { pub items: Vec<T> }

impl Database {
    fn is_postgres(&self) -> bool {
        matches!(self.spec.engine, Engine::Postgres)
    }
}

#[operation(POST, "/databases/{nmae}/backup", errors(NotFound))]
pub fn backup(name: &str, #[body] spec: &DatabaseSpec, #[query] verify: Option<bool>) -> Database;

pub struct Handle(Client);

#[operation]
impl Handle {
    #[operation(FETCH, "/databases/{name}", errors(NotFound))]
    pub fn fetch(&self, name: &str) -> Database;
}

pub async fn uses(client: Client) -> Result<(), k8s_api::Error> {
    let spec = DatabaseSpec { engine: Engine::Postgres, ..Default::default() };
    let database = Database::named("orders").with_spec(spec.clone());
    let created = client.api::<Database>().namespace("prod").create(&database).await?;
    assert!(created.is_postgres());
    if let Err(BackupError::NotFound(_)) = backup(&client, "orders", &spec).verify(true).await {}
    if let Err(FetchError::NotFound(_)) = Handle(client).fetch("orders").await {}
    Ok(())
}

fn main() {
    #[resource]
    struct Local(String);
    let _ = Local::default();
}
