//! Finds a plugin's program where kubectl would.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::connect::config::{Environment, ExecPlugin};

/// kubectl looks in its own `PATH`, where `Command` would look in one that is set for the plugin. On Windows it
/// tries each of `PATHEXT`, where `Command` knows only `.exe`.
pub(super) fn program(plugin: &ExecPlugin, environment: Environment) -> PathBuf {
    let sets_path = plugin.env.iter().any(|(name, _)| name == "PATH");
    let paths = (sets_path || cfg!(windows))
        .then(|| candidates(&plugin.command, environment, cfg!(windows)));
    let found = paths.into_iter().flatten().find(|path| path.is_file());
    found.unwrap_or_else(|| plugin.command.clone())
}

fn candidates(command: &Path, environment: Environment, is_windows: bool) -> Vec<PathBuf> {
    let mut endings = Vec::new();
    if !is_windows || command.extension().is_some() {
        endings.push(String::new());
    }
    if is_windows {
        let list = environment("PATHEXT").and_then(|list| list.into_string().ok());
        let list = list.unwrap_or_else(|| ".com;.exe;.bat;.cmd".to_owned());
        let listed = list.split(';').filter(|ending| !ending.is_empty());
        endings.extend(
            listed.map(|ending| format!(".{}", ending.trim_start_matches('.').to_lowercase())),
        );
    }
    let places: Vec<PathBuf> = match command.components().count() {
        1 => env::split_paths(&environment("PATH").unwrap_or_default())
            .filter(|folder| folder.is_absolute())
            .map(|folder| folder.join(command))
            .collect(),
        _ => vec![command.to_owned()],
    };
    let with_ending = |place: &PathBuf, ending: &String| {
        PathBuf::from(OsString::from_iter([place.as_os_str(), ending.as_ref()]))
    };
    (places.iter())
        .flat_map(|place| endings.iter().map(move |ending| with_ending(place, ending)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_tries_each_ending_in_each_folder() {
        let [a, b] = ["a", "b"].map(|name| env::temp_dir().join(name));
        let tried = |command: &Path, endings: Option<&str>, is_windows| {
            let environment = |name: &str| match name {
                "PATH" => env::join_paths([&a, Path::new("."), &b]).ok(),
                _ => endings.map(OsString::from),
            };
            candidates(command, &environment, is_windows)
        };
        let (az, endings) = (Path::new("az"), Some(".EXE;;CMD"));
        assert_eq!(
            tried(az, endings, true),
            [
                a.join("az.exe"),
                a.join("az.cmd"),
                b.join("az.exe"),
                b.join("az.cmd")
            ]
        );
        assert_eq!(tried(az, endings, false), [a.join("az"), b.join("az")]);
        assert_eq!(
            tried(&b.join("az.1"), None, true),
            ["az.1", "az.1.com", "az.1.exe", "az.1.bat", "az.1.cmd"].map(|name| b.join(name))
        );
    }
}
