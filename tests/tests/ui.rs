//! What must not compile, and what the compiler then says.
//!
//! A file holds many mistakes, since each file is slow. `TRYBUILD=overwrite` rewrites the messages.

#[test]
fn mistakes_are_explained() {
    trybuild::TestCases::new().compile_fail("tests/ui/*.rs");
}
