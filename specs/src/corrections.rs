//! Our named departures from upstream, each of which must keep applying.

use std::cell::Cell;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::lines::{self, Line};
use crate::model::Release;
use crate::naming;

/// What a rule does to its target. `docs/model.md` describes each.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Api,
    Constant,
    Default,
    Gate,
    Implied,
    Method,
    Pin,
    Plural,
    Rename,
    Repeated,
    Returns,
    Secret,
    Skip,
    Slashes,
    Type,
    Union,
}

/// Each action's keyword, and whether it takes `to=`.
const ACTIONS: &[(&str, Action, bool)] = &[
    ("api", Action::Api, true),
    ("constant", Action::Constant, false),
    ("default", Action::Default, true),
    ("gate", Action::Gate, true),
    ("implied", Action::Implied, false),
    ("method", Action::Method, true),
    ("pin", Action::Pin, false),
    ("plural", Action::Plural, true),
    ("rename", Action::Rename, true),
    ("repeated", Action::Repeated, false),
    ("returns", Action::Returns, true),
    ("secret", Action::Secret, false),
    ("skip", Action::Skip, false),
    ("slashes", Action::Slashes, false),
    ("type", Action::Type, true),
    ("union", Action::Union, false),
];

/// The corrections in force for one release.
pub struct Corrections {
    rules: Vec<Rule>,
}

struct Rule {
    action: Action,
    /// A package, type or operation id, in which `*` stands for any text.
    owner: String,
    /// A field's wire name, an enum's value or a parameter, matched exactly.
    member: Option<String>,
    to: String,
    description: String,
    applied: Cell<bool>,
}

impl Corrections {
    /// Reads the rules whose `since` and `until` include `release`.
    pub fn load(path: &Path, release: Release) -> Result<Self> {
        let mut rules = Vec::new();
        let mut correction = None;
        lines::read(path, |line, number| {
            if line.keyword == "correction" {
                correction = Some(line.name.clone());
                return Ok(());
            }
            let name = correction
                .as_ref()
                .context("a `correction NAME` line must come first")?;
            let description = format!(
                "{}:{number}: {name}: {} {}",
                path.display(),
                line.keyword,
                line.name
            );
            let rule = Rule::new(line, description)?;
            let since = line.take_optional("since")?.unwrap_or(release);
            let until = line.take_optional("until")?.unwrap_or(release);
            rules.extend((since..=until).contains(&release).then_some(rule));
            Ok(())
        })?;
        Ok(Self { rules })
    }

    /// The `to=` of the rule for `target`, which is `owner` or `owner#member`.
    pub(crate) fn get(&self, action: Action, target: &str) -> Option<&str> {
        let rule = self.find(action, target)?;
        rule.applied.set(true);
        Some(&rule.to)
    }

    pub(crate) fn has(&self, action: Action, target: &str) -> bool {
        self.get(action, target).is_some()
    }

    /// The corrected value. A rule that only repeats `found` does not count as applied.
    pub(crate) fn correct(&self, action: Action, target: &str, found: &str) -> String {
        match self.find(action, target) {
            Some(rule) if rule.to != found => {
                rule.applied.set(true);
                rule.to.clone()
            }
            _ => found.to_owned(),
        }
    }

    pub(crate) fn ensure_all_applied(&self) -> Result<()> {
        let idle = self.rules.iter().filter(|rule| !rule.applied.get());
        let idle: String = idle
            .map(|rule| format!("\n  {}", rule.description))
            .collect();
        ensure!(
            idle.is_empty(),
            "these corrections no longer apply; end each with `until=` and the last release that needs it:{idle}"
        );
        Ok(())
    }

    fn find(&self, action: Action, target: &str) -> Option<&Rule> {
        let (owner, member) = split_target(target);
        self.rules.iter().find(|rule| {
            rule.action == action
                && rule.member.as_deref() == member
                && naming::matches(&rule.owner, owner)
        })
    }
}

impl Rule {
    fn new(line: &mut Line, description: String) -> Result<Self> {
        let Some(&(_, action, takes_to)) = ACTIONS.iter().find(|entry| entry.0 == line.keyword)
        else {
            let known: Vec<_> = ACTIONS.iter().map(|entry| entry.0).collect();
            bail!(
                "unknown action `{}`; use one of {}",
                line.keyword,
                known.join(", ")
            );
        };
        let to = if takes_to {
            line.take_value("to")?
        } else {
            String::new()
        };
        let (owner, member) = split_target(&line.name);
        Ok(Self {
            action,
            owner: owner.to_owned(),
            member: member.map(str::to_owned),
            to,
            description,
            applied: Cell::new(false),
        })
    }
}

fn split_target(target: &str) -> (&str, Option<&str>) {
    target
        .split_once('#')
        .map_or((target, None), |(owner, member)| (owner, Some(member)))
}
