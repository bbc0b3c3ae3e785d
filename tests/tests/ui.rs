//! What must not compile, and what the compiler then says.
//!
//! A file holds many mistakes, since each file is slow. `TRYBUILD=overwrite` rewrites the messages.

#[test]
fn mistakes_are_explained() {
    let cases = trybuild::TestCases::new();
    cases.compile_fail("tests/ui/*.rs");
    // With a case that passes, trybuild builds and does not just check. The errors that only count in a CRD need that.
    cases.pass("tests/ui/pass/*.rs");
}
