//! A list or a watch reads the same wherever its bytes are cut.

#![no_main]

use k8s_runtime::fuzzing::{events_in_pieces, list_in_pieces};
use k8s_runtime::wire::meta_v1::PartialObjectMetadata as Item;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((choice, bytes)) = input.split_first() else {
        return;
    };
    let (is_protobuf, size) = (choice & 1 == 1, usize::from(choice >> 1) + 1);
    let items = |size| list_in_pieces::<Item>(is_protobuf, bytes, size).map(|list| list.items);
    assert_eq!(items(size), items(usize::MAX));
    assert_eq!(
        events_in_pieces(is_protobuf, bytes, size),
        events_in_pieces(is_protobuf, bytes, usize::MAX)
    );
});
