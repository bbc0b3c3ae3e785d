//! A server that refuses a patch quotes the patched object or a part of it, a Secret's data included.

use crate::wire::meta_v1::Status;

const LEAD: &str = "Invalid value: \"";

pub fn hide_quoted_objects(status: &mut Status) {
    let causes = status
        .details
        .iter_mut()
        .flat_map(|details| details.causes.iter_mut().flatten());
    for message in causes
        .map(|cause| &mut cause.message)
        .chain([&mut status.message])
        .flatten()
    {
        *message = without_mistyped_values(&without_objects(message));
    }
}

fn without_objects(mut message: &str) -> String {
    let mut kept = String::new();
    while let Some((before, value)) = message.split_once(LEAD) {
        kept.extend([before, LEAD]);
        message = value;
        if ["{\\\"", "[{", "map["]
            .iter()
            .any(|start| value.starts_with(start))
        {
            let mut is_escaped = false;
            let closing_quote = value.find(|letter| {
                let closes = letter == '"' && !is_escaped;
                is_escaped = letter == '\\' && !is_escaped;
                closes
            });
            kept.push_str("<hidden>");
            message = &value[closing_quote.unwrap_or(value.len())..];
        }
    }
    kept + message
}

/// An apply is refused with lines such as `.stringData.pin: expected string, got &{1234}`.
/// A value may hold line breaks, so a line that names no field is taken as more of it.
fn without_mistyped_values(message: &str) -> String {
    const DUMP: &str = ", got &";
    let Some((first, rest)) = message.split_once(DUMP) else {
        return message.to_owned();
    };
    let later = rest.lines().skip(1).filter(|line| line.starts_with("  ."));
    let complaints = later.map(|line| line.split_once(DUMP).map_or(line, |(kept, _)| kept));
    [first]
        .into_iter()
        .chain(complaints)
        .collect::<Vec<_>>()
        .join("\n")
}
