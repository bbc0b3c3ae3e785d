//! The name of this machine, which in a pod is the pod's.

pub fn name() -> String {
    let name = hostname::get().unwrap_or_default();
    match name.to_string_lossy().trim() {
        "" => "unknown-host".to_owned(),
        name => name.to_owned(),
    }
}
