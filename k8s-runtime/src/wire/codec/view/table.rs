//! Makes a view's table from its original's, while compiling. The macro sees only the original's name.
//!
//! A name that the original lacks is passed over here, since the compiler reports it where the view is copied.

use crate::wire::codec::{Field, Table};
use k8s_rules::table::{FIRST_MESSAGE, field, form};

/// A field's Rust name, and the flags that the view adds to the original's.
pub struct Choice(pub &'static str, pub u16);

/// The position of the field that has this name in Rust.
const fn position(original: &Table, name: &str) -> Option<usize> {
    let (mut names, mut wanted) = (original.rust_names.as_bytes(), name.as_bytes());
    let (mut position, mut is_same) = (0, true);
    loop {
        match (names, wanted) {
            ([] | [b' ', ..], []) if is_same => return Some(position),
            ([], _) => return None,
            ([b' ', rest @ ..], _) => {
                (names, wanted) = (rest, name.as_bytes());
                (position, is_same) = (position + 1, true);
            }
            ([letter, rest @ ..], [other, others @ ..]) if *letter == *other => {
                (names, wanted) = (rest, others);
            }
            ([_, rest @ ..], _) => (names, is_same) = (rest, false),
        }
    }
}

pub const fn fields<const N: usize>(original: &Table, chosen: &[Choice]) -> [Field; N] {
    let (mut fields, mut at) = ([const { Field("", 0) }; N], 0);
    while at < N {
        let Choice(name, flags) = chosen[at];
        match position(original, name) {
            Some(found) => {
                let Field(wire_name, inherited) = original.fields[found];
                assert!(
                    inherited & field::SERDE == flags & field::SERDE,
                    "a view's field says `#[k8s(serde)]` if the original's does, and only then"
                );
                fields[at] = Field(wire_name, inherited | flags);
            }
            None => assert!(
                !original.is_foreign(),
                "a view of a kind that says `#[resource(serde)]` can have only `metadata`, since serde alone knows the other fields' names"
            ),
        }
        at += 1;
    }
    fields
}

pub const fn longest_message(original: &Table) -> usize {
    let (mut longest, mut messages) = (0, original.messages);
    while let [message, rest @ ..] = messages {
        if message.len() > longest {
            longest = message.len();
        }
        messages = rest;
    }
    longest
}

/// The original's protobuf look-up tables, with the view's positions. Other fields become unknown numbers.
pub const fn numbers<const LENGTH: usize, const COUNT: usize>(
    original: &Table,
    chosen: &[Choice],
) -> [[u8; LENGTH]; COUNT] {
    let mut entries = [0; FIRST_MESSAGE];
    let mut at = 0;
    while COUNT > 0 && at < chosen.len() {
        if let Some(found) = position(original, chosen[at].0)
            && found + 1 < FIRST_MESSAGE
        {
            entries[found + 1] = at as u8 + 1;
        }
        at += 1;
    }
    let (mut tables, mut message) = ([[0; LENGTH]; COUNT], 0);
    while message < COUNT {
        let mut number = 0;
        while number < original.messages[message].len() {
            tables[message][number] = match original.messages[message][number] {
                nested if nested as usize >= FIRST_MESSAGE => nested,
                entry => entries[entry as usize],
            };
            number += 1;
        }
        message += 1;
    }
    tables
}

pub const fn slices<const LENGTH: usize, const COUNT: usize>(
    tables: &[[u8; LENGTH]; COUNT],
) -> [&[u8]; COUNT] {
    let (mut slices, mut at): ([&[u8]; COUNT], _) = ([&[]; COUNT], 0);
    while at < COUNT {
        slices[at] = &tables[at];
        at += 1;
    }
    slices
}

pub const fn table(
    original: &Table,
    name: &'static str,
    rust_names: &'static str,
    fields: &'static [Field],
    messages: &'static [&'static [u8]],
) -> Table {
    let mut table = Table {
        name,
        header: original.header,
        fields,
        rust_names,
        messages,
        form: form::VIEW,
        ..Table::PLAIN
    };
    let mut rest = fields;
    while let [field, later @ ..] = rest {
        table.has_mandatory |= field.is_mandatory();
        if field.is_flattened() {
            table.form |= form::FLATTENS;
        }
        rest = later;
    }
    table
}
