//! Chooses fields at random, declares the views that have them, and picks the same fields out of JSON.

use super::declarations::{Declarations, Field};
use k8s_api::json::Value;

const DEEPEST: usize = 4;
/// About how many fields a view takes from a struct that has many.
const USUAL_FIELDS: usize = 4;

/// What a view keeps of a value.
pub enum Choice {
    Whole,
    Without(Vec<&'static str>),
    Fields(Vec<(String, Choice)>),
    /// Of each item of a list or value of a map.
    Each(Box<Choice>),
}

impl Choice {
    pub fn of(&self, whole: &Value) -> Value {
        let mut kept = whole.clone();
        match (self, &mut kept) {
            (Self::Without(names), Value::Object(members)) => {
                members.retain(|name, _| !names.contains(&name.as_str()))
            }
            (Self::Fields(chosen), Value::Object(members)) => members.retain(|name, value| {
                let choice = chosen.iter().find(|(wire_name, _)| wire_name == name);
                choice
                    .map(|(_, choice)| *value = choice.of(value))
                    .is_some()
            }),
            (Self::Each(choice), Value::Object(entries)) => entries
                .values_mut()
                .for_each(|value| *value = choice.of(value)),
            (Self::Each(choice), Value::Array(items)) => {
                items.iter_mut().for_each(|item| *item = choice.of(item))
            }
            _ => {}
        }
        kept
    }
}

pub struct Chooser<'a> {
    declarations: &'a Declarations,
    random: fastrand::Rng,
    count: usize,
    /// The views so far.
    pub source: String,
}

impl<'a> Chooser<'a> {
    pub fn new(declarations: &'a Declarations, seed: u64) -> Self {
        Self {
            declarations,
            random: fastrand::Rng::with_seed(seed),
            count: 0,
            source: String::new(),
        }
    }

    /// Declares a view of the kind at `path`, and gives its name.
    pub fn view_of(&mut self, path: &str) -> (String, Choice) {
        let (name, mut chosen) = self.declare(path, 0);
        chosen.extend(["apiVersion", "kind"].map(|constant| (constant.to_owned(), Choice::Whole)));
        (name, Choice::Fields(chosen))
    }

    fn declare(&mut self, path: &str, depth: usize) -> (String, Vec<(String, Choice)>) {
        let all = self.declarations.0.get(path).expect(path);
        let mut fields = Vec::from_iter(all);
        fields.retain(|_| self.random.usize(..all.len().max(USUAL_FIELDS + 1)) < USUAL_FIELDS);
        self.random.shuffle(&mut fields);
        let (mut body, mut chosen) = (String::new(), Vec::new());
        for field in fields {
            let (declaration, choice) = self.field(field, depth);
            body += &declaration;
            chosen.push((field.wire_name.clone(), choice));
        }
        self.count += 1;
        let name = format!("View{}", self.count);
        self.source +=
            &format!("#[k8s_api::resource(view = {path})]\nstruct {name} {{ {body} }}\n");
        (name, chosen)
    }

    fn field(&mut self, field: &Field, depth: usize) -> (String, Choice) {
        let (mut attribute, mut ty) = (String::new(), field.content.clone());
        let mut choice = Choice::Whole;
        if field.name == "metadata" && ty.ends_with("::ObjectMeta") {
            let mut names = vec!["annotations", "labels"];
            names.retain(|_| self.random.bool());
            if !names.is_empty() {
                attribute = format!("#[k8s(without({}))]", names.join(", "));
            }
            names.push("managedFields");
            choice = Choice::Without(names);
        } else if depth < DEEPEST
            && self.declarations.0.contains_key(&ty)
            && self.random.u8(..4) > 0
        {
            let chosen;
            (ty, chosen) = self.declare(&ty, depth + 1);
            choice = Choice::Fields(chosen);
        }
        for container in field.containers.iter().rev() {
            let prefix = if container == "Map" { "k8s_api::" } else { "" };
            ty = format!("{prefix}{container}<{ty}>");
            if container == "Vec" || container == "Map" {
                choice = Choice::Each(Box::new(choice));
            }
        }
        (format!("{attribute} {}: {ty}, ", field.name), choice)
    }
}
