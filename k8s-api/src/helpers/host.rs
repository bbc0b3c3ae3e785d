//! The name of this machine, which in a pod is the pod's.

pub fn name() -> String {
    let files = ["/proc/sys/kernel/hostname", "/etc/hostname"].into_iter();
    let variables = ["HOSTNAME", "COMPUTERNAME"].into_iter();
    files
        .filter_map(|path| std::fs::read_to_string(path).ok())
        .chain(variables.filter_map(|name| std::env::var(name).ok()))
        .map(|name| name.trim().to_owned())
        .find(|name| !name.is_empty())
        .unwrap_or_else(|| "unknown-host".to_owned())
}
