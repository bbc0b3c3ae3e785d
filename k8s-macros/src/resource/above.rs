//! Finds a `#[derive]` above `#[resource]`.
//!
//! The compiler has expanded and removed it by the time that the macro runs, so only the source file shows it.

use std::cell::RefCell;
use std::fs;
use std::path::PathBuf;
use std::time::SystemTime;

/// A source file. The last one is kept, since an imported module may declare thousands of types.
struct Source {
    path: PathBuf,
    modified: SystemTime,
    text: String,
    line_starts: Vec<usize>,
}

thread_local! {
    static LAST: RefCell<Option<Source>> = const { RefCell::new(None) };
}

/// The traits that are derived above the attribute at `span`, as far as its file can be read.
pub fn derives(span: proc_macro::Span) -> Option<Vec<String>> {
    let path = span.local_file()?;
    let modified = fs::metadata(&path).ok()?.modified().ok()?;
    LAST.with_borrow_mut(|last| {
        last.take_if(|last| last.path != path || last.modified != modified);
        if last.is_none() {
            let text = fs::read_to_string(&path).ok()?;
            let later_lines = text.match_indices('\n').map(|(end, _)| end + 1);
            let line_starts = std::iter::once(0).chain(later_lines).collect();
            *last = Some(Source {
                path,
                modified,
                text,
                line_starts,
            });
        }
        let source = last.as_ref()?;
        let start = *source.line_starts.get(span.line().checked_sub(1)?)?;
        let mut letters = source.text[start..].char_indices();
        let (column, first) = letters.nth(span.column().checked_sub(1)?)?;
        (first == '#').then(|| trailing_derives(&source.text[..start + column]))
    })
}

/// The traits that are derived among the attributes and comments in which `text` ends.
fn trailing_derives(mut text: &str) -> Vec<String> {
    let mut traits = Vec::new();
    loop {
        text = text.trim_end();
        let line_start = text.rfind('\n').map_or(0, |end| end + 1);
        if let Some(comment) = text[line_start..].find("//") {
            text = &text[..line_start + comment];
            continue;
        }
        let attribute = text.strip_suffix(']').and_then(|it| it.rsplit_once("#["));
        // With another `]` in it, this is no one attribute.
        let Some((before, inside)) = attribute.filter(|(_, inside)| !inside.contains(']')) else {
            return traits;
        };
        if let Some(list) = inside.strip_prefix("derive(") {
            let names = list
                .split([',', ')'])
                .filter_map(|path| path.rsplit(':').next());
            traits.extend(names.map(|name| name.trim().to_owned()));
        }
        text = before;
    }
}

#[cfg(test)]
mod tests {
    use super::trailing_derives;

    #[test]
    fn only_the_items_own_attributes_count() {
        let has_clone = |text| trailing_derives(text).iter().any(|name| name == "Clone");
        for text in [
            "#[derive(Clone)] ",
            "#[derive(\r\n    Eq,\r\n    std::clone::Clone,\r\n)]\r\n",
            "#[derive(Clone)] // Why.\n/// Docs.\n#[allow(unused)]\n",
        ] {
            assert!(has_clone(text), "{text}");
        }
        for text in [
            "",
            "#[derive(Clone)]\nstruct Earlier;\n",
            "#[derive(Clone)]\nstruct Earlier;\n#![allow(unused)]\n",
            "// #[derive(Clone)]\n",
            "/* #[derive(Clone)] */\n",
            "#[cfg_attr(any(), derive(Clone))]\n",
        ] {
            assert!(!has_clone(text), "{text}");
        }
    }
}
