//! Mends what kubectl reads and the parser refuses. Every line keeps its number.

use granit_parser::{ErrorKind, Options, Parser};

/// Each repair costs a pass over the text.
const MAX_REPAIRS: usize = 100;

/// kubectl takes a comment right after a closing quote or bracket, where the parser wants a space.
pub(super) fn with_comments_set_off(mut text: String, options: fn() -> Options) -> String {
    for _ in 0..MAX_REPAIRS {
        let error = Parser::new_from_str_with_options(&text, options()).find_map(Result::err);
        let place = error
            .filter(|error| matches!(error.kind(), ErrorKind::CommentNotSeparated))
            .and_then(|error| text.char_indices().nth(error.marker().index()));
        let Some((at, '#')) = place else { break };
        text.insert(at, ' ');
    }
    text
}

/// Files that were joined into one stream each bring their byte order mark, next to a `---`.
pub(super) fn without_inner_marks(text: &str) -> String {
    let mut follows_separator = false;
    let lines = text.split_inclusive('\n').map(|line| {
        let bare = line.strip_prefix('\u{feff}').unwrap_or(line);
        let is_separator = bare.starts_with("---");
        match std::mem::replace(&mut follows_separator, is_separator) || is_separator {
            true => bare,
            false => line,
        }
    });
    lines.collect()
}
