//! A server that refuses a patch quotes the whole patched object, a Secret's data included.

use crate::meta::v1::Status;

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
        *message = without_objects(message);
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
