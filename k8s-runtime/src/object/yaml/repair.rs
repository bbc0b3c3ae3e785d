//! Mends what kubectl reads and the parser does not.

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, StrInput};

/// Each repair costs a pass over the text.
const MAX_REPAIRS: usize = 100;
/// Line breaks in kubectl's YAML 1.1, and text in the parser's YAML 1.2.
const SEPARATORS: [char; 2] = ['\u{2028}', '\u{2029}'];

/// A parser with the options that bring it closest to kubectl's.
pub(super) fn parser(text: &str) -> Parser<'_, StrInput<'_>> {
    let options = granit_parser::options! {
        bom_inside_document_as_content: true,
        block_scalar_eof_without_line_feed: true,
    };
    Parser::new_from_str_with_options(text, options)
}

pub(super) fn repaired(text: &str) -> String {
    with_comments_set_off(with_plain_line_breaks(without_inner_marks(text)))
}

/// kubectl takes a comment right after a closing quote or bracket, where the parser wants a space.
fn with_comments_set_off(mut text: String) -> String {
    let may_have_one = ["\"#", "'#", "]#", "}#", "[#", "{#", ",#"]
        .iter()
        .any(|pair| text.contains(pair));
    for _ in (0..MAX_REPAIRS).take_while(|_| may_have_one) {
        let error = parser(&text).find_map(Result::err);
        let place = error
            .filter(|error| matches!(error.kind(), ErrorKind::CommentNotSeparated))
            .and_then(|error| text.char_indices().nth(error.marker().index()));
        let Some((at, '#')) = place else { break };
        text.insert(at, ' ');
    }
    text
}

/// Files that were joined into one stream each bring their byte order mark, next to a `---`.
fn without_inner_marks(text: &str) -> String {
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

/// Turns U+0085 and the `SEPARATORS` into line feeds. In a quoted or block scalar a separator stays, as in kubectl.
fn with_plain_line_breaks(text: String) -> String {
    let text = text.replace('\u{85}', "\n");
    if !text.contains(SEPARATORS) {
        return text;
    }
    let keeps_them = |event: &Event| {
        (event.scalar()).is_some_and(|(_, style)| !matches!(style, ScalarStyle::Plain { .. }))
    };
    let events = parser(&text).map_while(Result::ok);
    let mut kept = (events.filter(|(event, _)| keeps_them(event)))
        .map(|(_, span)| span.start.index()..span.end.index())
        .peekable();
    let letters = text.chars().enumerate().map(|(at, letter)| {
        while kept.next_if(|span| span.end <= at).is_some() {}
        let is_kept = kept.peek().is_some_and(|span| span.contains(&at));
        match SEPARATORS.contains(&letter) && !is_kept {
            true => '\n',
            false => letter,
        }
    });
    letters.collect()
}
