//! Finds which files of a crate name items of which other files.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// A module's path from the root of its crate.
pub type Name = Vec<String>;
/// For each module that is a file, the files that define what it names. A re-export is followed to its origin.
pub type Imports = BTreeMap<Name, BTreeSet<Name>>;

#[derive(Default)]
struct Module {
    /// The module itself, or for an inline one the file that it stands in.
    file: Name,
    definitions: BTreeSet<String>,
    uses: BTreeMap<String, Name>,
    globs: Vec<Name>,
    mentions: Vec<Name>,
}

/// `read` gives the text of a file, by its path within `src`.
pub fn of_crate(read: &dyn Fn(&str) -> Option<String>) -> Imports {
    let mut modules = BTreeMap::new();
    let root = syn::parse_file(&read("lib.rs").unwrap()).unwrap();
    load(&root.items, Name::new(), Name::new(), read, &mut modules);
    let mut imports = Imports::new();
    for (name, module) in &modules {
        let origins = (module.mentions.iter()).filter_map(|path| resolve(&modules, name, path, 0));
        let files = origins.map(|origin| modules[&origin.module].file.clone());
        let others = files.filter(|file| *file != module.file);
        imports
            .entry(module.file.clone())
            .or_default()
            .extend(others);
    }
    imports
}

fn load(
    items: &[Item],
    name: Name,
    file: Name,
    read: &dyn Fn(&str) -> Option<String>,
    modules: &mut BTreeMap<Name, Module>,
) {
    let mut module = Module {
        file: file.clone(),
        ..Module::default()
    };
    for item in items {
        if let Item::Macro(item) = item
            && item.mac.path.is_ident("include")
        {
            let path = item.mac.parse_body::<syn::LitStr>().unwrap().value();
            let (folder, _) = path.rsplit_once('/').unwrap();
            let included = syn::parse_file(&read(&path).unwrap()).unwrap();
            let within = |path: &str| read(&format!("{folder}/{path}"));
            load(
                &included.items,
                name.clone(),
                file.clone(),
                &within,
                modules,
            );
        }
        let Item::Mod(child) = item else {
            module.visit_item(item);
            continue;
        };
        let child_name = [&name[..], &[child.ident.to_string()]].concat();
        if is_test(&child.attrs) {
            continue;
        }
        if let Some((_, items)) = &child.content {
            load(items, child_name, file.clone(), read, modules);
            continue;
        }
        let path = child_name.join("/");
        let named = own_path(&child.attrs).unwrap_or(format!("{path}.rs"));
        let text = read(&named).or_else(|| read(&format!("{path}/mod.rs")));
        let parsed = syn::parse_file(&text.unwrap_or_else(|| panic!("no file for {path}")));
        load(
            &parsed.unwrap().items,
            child_name.clone(),
            child_name,
            read,
            modules,
        );
    }
    modules.insert(name, module);
}

fn own_path(attributes: &[Attribute]) -> Option<String> {
    let attribute = attributes
        .iter()
        .find(|attribute| attribute.path().is_ident("path"))?;
    match &attribute.meta.require_name_value().ok()?.value {
        syn::Expr::Lit(syn::ExprLit {
            lit: syn::Lit::Str(path),
            ..
        }) => Some(path.value()),
        _ => None,
    }
}

fn is_test(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let condition = attribute.meta.require_list();
        attribute.path().is_ident("test")
            || condition
                .is_ok_and(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
    })
}

impl Module {
    fn add_use(&mut self, tree: &UseTree, mut path: Name) {
        let (last, alias) = match tree {
            UseTree::Path(next) => {
                path.push(next.ident.to_string());
                return self.add_use(&next.tree, path);
            }
            UseTree::Group(group) => {
                return (group.items.iter()).for_each(|tree| self.add_use(tree, path.clone()));
            }
            UseTree::Glob(_) => {
                self.mentions.push(path.clone());
                return self.globs.push(path);
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        self.uses
            .insert(alias.or(path.last().cloned()).unwrap(), path.clone());
        self.mentions.push(path);
    }

    /// Macros' arguments are not parsed, so anything there that looks like `a::b` counts.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Name::new(), 0);
        for token in tokens {
            if matches!(&token, TokenTree::Punct(mark) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 {
                self.add_path(std::mem::take(&mut path));
            }
            match token {
                TokenTree::Ident(word) => path.push(word.to_string()),
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => {}
            }
        }
        self.add_path(path);
    }

    fn add_path(&mut self, path: Name) {
        self.mentions.extend((path.len() > 1).then_some(path));
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let name = match item {
            Item::Use(item) if is_test(&item.attrs) => return,
            Item::Fn(item) if is_test(&item.attrs) => return,
            Item::Use(item) => return self.add_use(&item.tree, Name::new()),
            Item::Const(item) => Some(&item.ident),
            Item::Enum(item) => Some(&item.ident),
            Item::Fn(item) => Some(&item.sig.ident),
            Item::Static(item) => Some(&item.ident),
            Item::Struct(item) => Some(&item.ident),
            Item::Trait(item) => Some(&item.ident),
            Item::Type(item) => Some(&item.ident),
            _ => None,
        };
        self.definitions.extend(name.map(ToString::to_string));
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(
            path.segments
                .iter()
                .map(|part| part.ident.to_string())
                .collect(),
        );
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_tokens(call.tokens.clone());
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

struct Origin {
    module: Name,
    /// Whether the path ends at an item of the module, and not at the module itself.
    is_item: bool,
}

/// None for a path into another crate.
fn resolve(
    modules: &BTreeMap<Name, Module>,
    from: &Name,
    path: &[String],
    depth: usize,
) -> Option<Origin> {
    let mut at = Origin {
        module: from.clone(),
        is_item: false,
    };
    for (position, part) in path.iter().enumerate() {
        match part.as_str() {
            _ if at.is_item => break,
            "crate" => at.module.clear(),
            "super" => drop(at.module.pop()),
            "self" => {}
            _ => match look_up(modules, &at.module, part, depth) {
                Found::Here(origin) => at = origin,
                // A macro may have defined it.
                Found::Nowhere if position > 0 => at.is_item = true,
                Found::Nowhere | Found::Outside => return None,
            },
        }
    }
    Some(at)
}

enum Found {
    Here(Origin),
    Outside,
    Nowhere,
}

fn look_up(modules: &BTreeMap<Name, Module>, within: &Name, name: &str, depth: usize) -> Found {
    let (module, child) = (&modules[within], [&within[..], &[name.to_owned()]].concat());
    if modules.contains_key(&child) {
        return Found::Here(Origin {
            module: child,
            is_item: false,
        });
    }
    if module.definitions.contains(name) {
        return Found::Here(Origin {
            module: within.clone(),
            is_item: true,
        });
    }
    // Imports may refer to each other, as in `use name::name`.
    if depth > 8 {
        return Found::Nowhere;
    }
    if let Some(path) = module.uses.get(name) {
        return resolve(modules, within, path, depth + 1).map_or(Found::Outside, Found::Here);
    }
    let globs = (module.globs.iter()).filter_map(|path| resolve(modules, within, path, depth + 4));
    let mut found = globs
        .filter(|glob| !glob.is_item)
        .map(|glob| look_up(modules, &glob.module, name, depth + 1));
    found
        .find(|found| !matches!(found, Found::Nowhere))
        .unwrap_or(Found::Nowhere)
}
