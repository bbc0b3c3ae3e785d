//! Prints a server's table.

use crate::wire::meta_v1::Table;
use serde_json::Value;
use std::fmt;

const GAP: usize = 3;
const NARROWEST: usize = 6;

/// Lines the columns up as `kubectl get` does. `{:#}` adds those of `-o wide`.
///
/// Every line ends in a line break, and a table with no rows prints nothing.
impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rows().is_empty() {
            return Ok(());
        }
        let is_wide = formatter.alternate();
        let columns: Vec<(usize, Vec<String>)> = (self.column_definitions().iter().enumerate())
            .filter(|(_, column)| is_wide || column.priority.unwrap_or_default() == 0)
            .map(|(position, column)| {
                let title = printable(&column.name.as_deref().unwrap_or_default().to_uppercase());
                let cells = self
                    .rows()
                    .iter()
                    .map(|row| cell(row.cells().get(position)));
                let texts: Vec<String> = [title].into_iter().chain(cells).collect();
                let longest = texts.iter().map(|text| text.chars().count()).max();
                (NARROWEST.max(longest.unwrap_or_default() + GAP), texts)
            })
            .collect();
        for row in 0..=self.rows().len() {
            let mut line = String::new();
            for (width, texts) in &columns {
                // Not a format width, which panics above 65,535.
                line.extend(
                    texts[row]
                        .chars()
                        .chain(std::iter::repeat(' '))
                        .take(*width),
                );
            }
            writeln!(formatter, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

fn cell(value: Option<&Value>) -> String {
    match value {
        None | Some(Value::Null) => String::new(),
        Some(Value::String(text)) => printable(text),
        Some(other) => printable(&other.to_string()),
    }
}

/// Whoever can write an object chooses its cells, so they must not break the layout or steer a terminal.
fn printable(text: &str) -> String {
    let (first_line, more) = match text.split_once(['\n', '\r', '\x0c']) {
        Some((first_line, _)) => (first_line, "..."),
        None => (text, ""),
    };
    first_line.replace(char::is_control, " ") + more
}
