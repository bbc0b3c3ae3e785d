//! Turns plain text into Markdown that shows that text. Only web addresses become links.

pub fn escape(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(line).collect();
    let paragraphs = lines
        .split(String::is_empty)
        .filter(|lines| !lines.is_empty());
    // Upstream breaks a line only where it means to, as in a list.
    let paragraphs: Vec<String> = paragraphs.map(|lines| lines.join("  \n")).collect();
    paragraphs.join("\n\n")
}

fn line(text: &str) -> String {
    let text = text.replace('\t', "    ").replace(is_unprintable, " ");
    let text = text.trim_end();
    let content = text.trim_start();
    // Ordinary spaces would start a code block, which is a doctest.
    let mut escaped = "\u{a0}".repeat(text.chars().count() - content.chars().count());
    let (mut rest, mut previous, mut may_start_block) = (content, None, true);
    while let Some(letter) = rest.chars().next() {
        let taken = if let Some(address) = web_address(rest) {
            escaped += &format!("<{address}>");
            address.len()
        } else {
            // Rustdoc would curl quotes, and make one character of `--` or `...`.
            let is_markup = "\\`*_[]<&~|\"'".contains(letter)
                || (matches!(letter, '-' | '.') && previous == Some(letter))
                || (may_start_block && letter.is_ascii_punctuation());
            escaped.extend(is_markup.then_some('\\'));
            escaped.push(letter);
            letter.len_utf8()
        };
        may_start_block &= letter.is_ascii_digit();
        (rest, previous) = (&rest[taken..], Some(letter));
    }
    escaped
}

/// Controls, and the marks that reverse the direction of the text around them.
fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The address that `text` starts with. Rustdoc warns of one that is no link.
fn web_address(text: &str) -> Option<&str> {
    let after_scheme = text
        .strip_prefix("https://")
        .or_else(|| text.strip_prefix("http://"))?;
    let is_end = |letter: char| !letter.is_ascii_graphic() || "<>\"'`()[]\\|".contains(letter);
    let location = after_scheme.split(is_end).next()?;
    let location = location.trim_end_matches(['.', ',', ';', ':']);
    (!location.is_empty()).then(|| &text[..text.len() - after_scheme.len() + location.len()])
}
