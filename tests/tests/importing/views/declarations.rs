//! The built-in structs, read from their source.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use syn::{GenericArgument, Item, PathArguments, Type, UseTree};

pub struct Field {
    pub name: String,
    pub wire_name: String,
    /// Such as `Option` and `Vec`, outermost first.
    pub containers: Vec<String>,
    /// The path of the type inside them.
    pub content: String,
}

/// The fields of each struct, by its path.
pub struct Declarations(pub BTreeMap<String, Vec<Field>>);

impl Declarations {
    pub fn built_in() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
        let mut this = Self(BTreeMap::new());
        for (module, file) in [
            ("meta::v1", "wire/meta_v1.rs"),
            ("autoscaling::v1", "object/scale.rs"),
            ("apidiscovery::v2", "object/discovery.rs"),
        ] {
            this.read(module, &root.join("k8s-runtime/src").join(file));
        }
        let entries = |folder: &Path| {
            fs::read_dir(folder)
                .into_iter()
                .flatten()
                .map(|entry| entry.unwrap().path())
        };
        let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
        for group in entries(&root.join("k8s-api/src/generated")) {
            for version in entries(&group) {
                this.read(&format!("{}::{}", stem(&group), stem(&version)), &version);
            }
        }
        this
    }

    fn read(&mut self, module: &str, file: &Path) {
        let items = syn::parse_file(&fs::read_to_string(file).unwrap())
            .unwrap()
            .items;
        let mut imports = BTreeMap::new();
        for item in &items {
            if let Item::Use(import) = item {
                collect_imports(&import.tree, "", &mut imports);
            }
        }
        let resolve = |name: String| match imports.get(&name) {
            Some(path) if !path.starts_with("k8s_runtime") => path
                .replace("crate::", "k8s_api::")
                .replace("wire::meta_v1", "meta::v1"),
            _ if name == "String" || name.starts_with(char::is_lowercase) => name,
            _ => format!("k8s_api::{module}::{name}"),
        };
        for item in &items {
            if let Item::Struct(declared) = item {
                let fields = declared.fields.iter().map(|field| {
                    let mut containers = spelling(&field.ty);
                    let content = resolve(containers.pop().unwrap());
                    let name = field.ident.as_ref().unwrap().to_string();
                    let wire_name = renamed(field).unwrap_or_else(|| camel_case(&name));
                    Field {
                        name,
                        wire_name,
                        containers,
                        content,
                    }
                });
                self.0
                    .insert(resolve(declared.ident.to_string()), fields.collect());
            }
        }
    }
}

fn collect_imports(tree: &UseTree, prefix: &str, paths: &mut BTreeMap<String, String>) {
    match tree {
        UseTree::Path(path) => {
            collect_imports(&path.tree, &format!("{prefix}{}::", path.ident), paths)
        }
        UseTree::Group(group) => {
            (group.items.iter()).for_each(|item| collect_imports(item, prefix, paths))
        }
        UseTree::Name(name) => {
            drop(paths.insert(name.ident.to_string(), format!("{prefix}{}", name.ident)))
        }
        _ => panic!("the declarations have no other imports"),
    }
}

/// The names in a type such as `Option<Vec<Container>>`.
fn spelling(ty: &Type) -> Vec<String> {
    let Type::Path(path) = ty else {
        panic!("a field's type is a path")
    };
    let segments = Vec::from_iter(
        path.path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string()),
    );
    let mut names = vec![segments.join("::").replace("crate::", "k8s_api::")];
    if let PathArguments::AngleBracketed(arguments) = &path.path.segments.last().unwrap().arguments
        && let Some(GenericArgument::Type(inner)) = arguments.args.last()
    {
        names.extend(spelling(inner));
    }
    names
}

fn renamed(field: &syn::Field) -> Option<String> {
    let attribute = field.attrs.iter().find(|it| it.path().is_ident("k8s"))?;
    let arguments = attribute.meta.require_list().ok()?.tokens.to_string();
    Some(
        arguments
            .split_once("rename = \"")?
            .1
            .split_once('"')?
            .0
            .to_owned(),
    )
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_').filter(|word| !word.is_empty());
    let first = words.next().unwrap().to_owned();
    words.fold(first, |name, word| {
        name + &word[..1].to_uppercase() + &word[1..]
    })
}
