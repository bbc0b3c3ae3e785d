//! Builds the protobuf look-up tables, which finds missing and repeated numbers.

use crate::mistakes::fail;
use crate::resource::parse::member::Member;
use crate::resource::parse::tags::Tag;
use k8s_rules::table::FIRST_MESSAGE;
use syn::Ident;

/// One table per message, indexed by field number. An entry is 0 for an unknown number, a
/// member's position plus 1, or `FIRST_MESSAGE` plus the position of a nested message.
pub type ProtobufTables = Vec<Vec<u8>>;

/// A type whose members have no numbers gets no table.
pub fn tables(members: Vec<(&Ident, &Member)>) -> syn::Result<ProtobufTables> {
    if !members.is_empty() && members.iter().all(|(_, member)| member.tag.is_none()) {
        return Ok(Vec::new());
    }
    let mut messages = vec![Vec::new()];
    for (position, (name, member)) in members.into_iter().enumerate() {
        let Some(tag) = &member.tag else {
            let advice = format!(
                "`{name}` has no protobuf number, though others here do; add `#[k8s(tag = N)]`, or remove every `tag`"
            );
            return fail(name, advice);
        };
        insert(&mut messages, position, tag).map_err(|why| syn::Error::new(tag.span, why))?;
    }
    Ok(messages)
}

fn insert(messages: &mut ProtobufTables, position: usize, tag: &Tag) -> Result<(), String> {
    const TOO_MANY: &str = "too many members have protobuf numbers; move some into a nested struct";
    let mut message = 0;
    for (depth, &number) in tag.numbers.iter().enumerate() {
        if messages[message].len() <= number {
            messages[message].resize(number + 1, 0);
        }
        let is_last = depth + 1 == tag.numbers.len();
        match usize::from(messages[message][number]) {
            0 if is_last && position + 1 >= FIRST_MESSAGE => return Err(TOO_MANY.to_owned()),
            0 if is_last => messages[message][number] = position as u8 + 1,
            0 => {
                let nested = messages.len();
                messages[message][number] =
                    u8::try_from(FIRST_MESSAGE + nested).or(Err(TOO_MANY))?;
                messages.push(Vec::new());
                message = nested;
            }
            entry if entry >= FIRST_MESSAGE && !is_last => message = entry - FIRST_MESSAGE,
            _ => {
                return Err(format!(
                    "protobuf number {number} is already taken; write a free one"
                ));
            }
        }
    }
    Ok(())
}
