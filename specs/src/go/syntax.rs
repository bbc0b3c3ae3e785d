//! Extracts declarations from one Go file's syntax tree.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use tree_sitter::{Node, Parser};

use super::{Constant, Expression, GoField, GoType, Markers, Name, Package, TypeDecl};

/// Types and expressions nested deeper than this are not understood, which bounds the recursion.
const MAX_DEPTH: usize = 16;

pub fn parse_file(text: &str, path: &Path, import_path: &str, package: &mut Package) -> Result<()> {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_go::LANGUAGE.into())?;
    let tree = parser.parse(text, None);
    let tree = tree.with_context(|| format!("cannot parse {}", path.display()))?;
    let mut file = File {
        text,
        path,
        import_path,
        imports: BTreeMap::new(),
    };
    if let Some(error) = first_error(tree.root_node()) {
        bail!("{}: syntax error", file.place(error));
    }
    let declarations = children(tree.root_node());
    for (index, &node) in declarations.iter().enumerate() {
        match node.kind() {
            "import_declaration" => file.add_imports(node),
            "const_declaration" => file.add_constants(node, package),
            "method_declaration" => package.custom_json.extend(file.json_marshaler(node)),
            // Upstream's generators also read the comment block before the doc comment.
            "type_declaration" => {
                file.add_types(
                    node,
                    &file.markers(&declarations[..index], node, 2),
                    package,
                )?;
            }
            _ => {}
        }
    }
    Ok(())
}

struct File<'a> {
    text: &'a str,
    path: &'a Path,
    import_path: &'a str,
    /// Import paths by the name that the file uses.
    imports: BTreeMap<String, String>,
}

impl File<'_> {
    fn add_imports(&mut self, node: Node) {
        if node.kind() != "import_spec" {
            return children(node)
                .into_iter()
                .for_each(|child| self.add_imports(child));
        }
        let path = self.field_text(node, "path").trim_matches('"');
        let name = match self.field_text(node, "name") {
            "" => path.rsplit('/').next().unwrap_or(path),
            name => name,
        };
        self.imports.insert(name.to_owned(), path.to_owned());
    }

    fn add_types(&self, node: Node, outer: &Markers, package: &mut Package) -> Result<()> {
        let specs = children(node);
        for (index, &spec) in specs
            .iter()
            .enumerate()
            .filter(|(_, spec)| !is_comment(spec))
        {
            let mut markers = self.markers(&specs[..index], spec, 1);
            markers.0.extend_from_slice(&outer.0);
            let name = self.field_text(spec, "name");
            let declaration = TypeDecl {
                ty: self.ty(spec.child_by_field_name("type"), 0)?,
                is_alias: spec.kind() == "type_alias",
                markers,
                place: self.place(spec),
            };
            let is_new = package.types.insert(name.to_owned(), declaration).is_none();
            ensure!(is_new, "{}: {name} is declared twice", self.place(spec));
        }
        Ok(())
    }

    fn ty(&self, node: Option<Node>, depth: usize) -> Result<GoType> {
        let Some(node) = node.filter(|_| depth < MAX_DEPTH) else {
            return Ok(GoType::Other("deeply nested type".to_owned()));
        };
        let inner = |child| self.ty(child, depth + 1).map(Box::new);
        let field = |name| inner(node.child_by_field_name(name));
        Ok(match node.kind() {
            "type_identifier" if self.text(node) == "any" => GoType::Any,
            "interface_type" if children(node).is_empty() => GoType::Any,
            "pointer_type" => GoType::Pointer(inner(children(node).pop())?),
            "slice_type" => GoType::Slice(field("element")?),
            "map_type" => GoType::Map(field("key")?, field("value")?),
            "struct_type" => GoType::Struct(self.fields(node, depth)?),
            kind => self
                .name(node)
                .map_or_else(|| GoType::Other(kind.to_owned()), GoType::Name),
        })
    }

    fn fields(&self, node: Node, depth: usize) -> Result<Vec<GoField>> {
        let nodes: Vec<Node> = children(node).into_iter().flat_map(children).collect();
        let mut fields = Vec::new();
        for (index, &node) in nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| !is_comment(node))
        {
            let place = self.place(node);
            let tags = match node.child_by_field_name("tag") {
                None => Some(BTreeMap::new()),
                Some(tag) => self.string(tag).and_then(|tag| parse_tags(&tag)),
            };
            let tags = tags.with_context(|| format!("{place}: malformed struct tag"))?;
            let mut names = self.names(node);
            let is_embedded = names.is_empty();
            if is_embedded {
                names.extend(self.field_text(node, "type").rsplit('.').next());
            }
            for name in names {
                let mut ty = self.ty(node.child_by_field_name("type"), depth + 1)?;
                // The grammar leaves the star of an embedded pointer outside its type.
                if is_embedded && self.text(node).starts_with('*') {
                    ty = GoType::Pointer(Box::new(ty));
                }
                fields.push(GoField {
                    name: name.to_owned(),
                    is_embedded,
                    ty,
                    tags: tags.clone(),
                    markers: self.markers(&nodes[..index], node, 1),
                    place: place.clone(),
                });
            }
        }
        Ok(fields)
    }

    fn add_constants(&self, node: Node, package: &mut Package) {
        for spec in children(node) {
            let values = spec
                .child_by_field_name("value")
                .map(children)
                .unwrap_or_default();
            for (name, value) in self.names(spec).into_iter().zip(values) {
                let ty = spec
                    .child_by_field_name("type")
                    .or(value.child_by_field_name("function"));
                package.constants.push(Constant {
                    name: name.to_owned(),
                    ty: ty.and_then(|ty| self.name(ty)),
                    value: self.expression(Some(value), 0),
                    place: self.place(spec),
                });
            }
        }
    }

    fn expression(&self, node: Option<Node>, depth: usize) -> Expression {
        let Some(node) = node.filter(|_| depth < MAX_DEPTH) else {
            return Expression::Other;
        };
        let operand = |name| Box::new(self.expression(node.child_by_field_name(name), depth + 1));
        match node.kind() {
            // In a string constant, a call can only be a conversion.
            "call_expression" => {
                let arguments = node.child_by_field_name("arguments").map(children);
                self.expression(
                    arguments.and_then(|mut arguments| arguments.pop()),
                    depth + 1,
                )
            }
            "binary_expression" if self.field_text(node, "operator") == "+" => {
                Expression::Concatenation(operand("left"), operand("right"))
            }
            _ => (self.string(node).map(Expression::Text))
                .or_else(|| self.name(node).map(Expression::Constant))
                .unwrap_or(Expression::Other),
        }
    }

    /// The receiver's type, if the method is `MarshalJSON`.
    fn json_marshaler(&self, method: Node) -> Option<String> {
        let receiver = children(method.child_by_field_name("receiver")?).pop()?;
        (self.field_text(method, "name") == "MarshalJSON").then(|| {
            self.field_text(receiver, "type")
                .trim_start_matches('*')
                .to_owned()
        })
    }

    /// The markers in up to `blocks` blocks of comments that end right above `node`.
    fn markers(&self, before: &[Node], node: Node, mut blocks: usize) -> Markers {
        let mut markers = Vec::new();
        let mut next_row = node.start_position().row;
        for comment in before.iter().rev().take_while(|node| is_comment(node)) {
            if comment.end_position().row + 1 < next_row {
                blocks -= 1;
            }
            let line_so_far = self.text[..comment.start_byte()].rsplit('\n').next();
            let trails_code = line_so_far.is_some_and(|text| !text.trim().is_empty());
            if blocks == 0 || trails_code {
                break;
            }
            next_row = comment.start_position().row;
            let text = self.text(*comment).trim_start_matches('/').trim();
            markers.extend(text.strip_prefix('+').map(str::to_owned));
        }
        markers.reverse();
        Markers(markers)
    }

    fn name(&self, node: Node) -> Option<Name> {
        let name = self.text(node);
        let (path, name) = match node.kind() {
            "type_identifier" | "identifier" if is_predeclared(name) => ("", name),
            "type_identifier" | "identifier" => (self.import_path, name),
            "qualified_type" | "selector_expression" => {
                let (package, name) = name.split_once('.')?;
                (self.imports.get(package)?.as_str(), name)
            }
            _ => return None,
        };
        Some(Name::new(path, name))
    }

    fn names(&self, node: Node) -> Vec<&str> {
        let mut cursor = node.walk();
        let names = node.children_by_field_name("name", &mut cursor);
        names
            .filter(Node::is_named)
            .map(|name| self.text(name))
            .collect()
    }

    fn string(&self, node: Node) -> Option<String> {
        match node.kind() {
            "raw_string_literal" => Some(self.text(node).trim_matches('`').to_owned()),
            // The escapes that JSON lacks come out as not understood, never as wrong text.
            "interpreted_string_literal" => serde_json::from_str(self.text(node)).ok(),
            _ => None,
        }
    }

    fn text(&self, node: Node) -> &str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    fn field_text(&self, node: Node, field: &str) -> &str {
        node.child_by_field_name(field)
            .map_or("", |child| self.text(child))
    }

    fn place(&self, node: Node) -> String {
        format!("{}:{}", self.path.display(), node.start_position().row + 1)
    }
}

fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}

fn is_comment(node: &Node) -> bool {
    node.kind() == "comment"
}

fn is_predeclared(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    ["bool", "byte", "float", "int", "rune", "string", "uint"].contains(&stem)
}

fn first_error(root: Node) -> Option<Node> {
    let mut node = root.has_error().then_some(root)?;
    while let Some(child) = node.children(&mut node.walk()).find(Node::has_error) {
        node = child;
    }
    Some(node)
}

/// Reads `key:"value" key:"value"`.
fn parse_tags(mut rest: &str) -> Option<BTreeMap<String, String>> {
    let mut tags = BTreeMap::new();
    while !rest.trim().is_empty() {
        let (key, after) = rest.split_once(":\"")?;
        let (value, after) = after.split_once('"')?;
        tags.entry(key.trim().to_owned())
            .or_insert_with(|| value.to_owned());
        rest = after;
    }
    Some(tags)
}
