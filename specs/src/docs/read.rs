//! Reads the files of `specs/docs`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{Docs, Entry};
use crate::lines::read_text;
use crate::model::TypeName;

const OPERATIONS: &str = "operations";

impl Docs {
    /// A folder that does not exist has no texts.
    pub fn load(folder: &Path) -> Result<Self> {
        let mut docs = Self::default();
        if !folder.exists() {
            return Ok(docs);
        }
        for file in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
            let path = file?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if let Some(stem) = name.strip_suffix(".txt") {
                docs.read_file(&path, &stem.replace('.', "/"))?;
            }
        }
        Ok(docs)
    }

    fn read_file(&mut self, path: &Path, package: &str) -> Result<()> {
        let mut owner = None;
        for (line, number) in read_text(path)?.lines().zip(1..) {
            if !line.trim().is_empty() && !line.starts_with('#') {
                self.read_line(line.trim_end(), package, &mut owner)
                    .with_context(|| format!("{}:{number}", path.display()))?;
            }
        }
        Ok(())
    }

    fn read_line(&mut self, line: &str, package: &str, owner: &mut Option<TypeName>) -> Result<()> {
        let (head, text) = match line.split_once(": ") {
            Some((head, text)) => (head.trim(), Some(text.to_owned())),
            None => (line.trim(), None),
        };
        if package == OPERATIONS {
            let text = text.context("expected `pattern: text`")?;
            self.operations.push((head.to_owned(), text));
        } else if line.starts_with(char::is_whitespace) {
            let entry = owner.as_ref().and_then(|name| self.types.get_mut(name));
            let members = &mut entry.context("expected a type before this")?.members;
            let earlier = members.insert(head.to_owned(), text.context("expected `name: text`")?);
            ensure!(earlier.is_none(), "`{head}` is described twice");
        } else {
            let (name, like) = match head.split_once(" like ") {
                Some((name, like)) => (name, Some(TypeName::parse(like, package)?)),
                None => (head, None),
            };
            let entry = Entry {
                like,
                text,
                ..Entry::default()
            };
            let name = owner.insert(TypeName::new(package, name));
            let earlier = self.types.insert(name.clone(), entry);
            ensure!(earlier.is_none(), "{name} is described twice");
        }
        Ok(())
    }
}
