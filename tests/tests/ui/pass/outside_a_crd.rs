use k8s_api::{json, prelude::*};

#[resource]
struct Tree {
    children: Vec<Tree>,
}

fn main() {
    let tree = Tree::default().with_children([Tree::default()]);
    assert_eq!(json::to_string(&tree).unwrap(), r#"{"children":[{"children":[]}]}"#);
}
