//! The name of this machine, which in a pod is the pod's.

use std::ffi::OsString;
use std::io;

pub fn name() -> String {
    name_from(hostname::get())
}

fn name_from(answer: io::Result<OsString>) -> String {
    match answer.unwrap_or_default().to_string_lossy().trim() {
        "" => "unknown-host".to_owned(),
        name => name.to_owned(),
    }
}

#[test]
fn the_name_is_the_system_s_answer() {
    assert_eq!(
        name_from(Ok("MacBook-Pro.local".into())),
        "MacBook-Pro.local"
    );
    assert_eq!(name_from(Ok(" ".into())), "unknown-host");
    assert_eq!(name_from(Err(io::ErrorKind::Other.into())), "unknown-host");
    assert_ne!(name(), "unknown-host");
}
