//! The ways in which one kubeconfig gets saved.

use super::{authorization, load};

const TEXT: &str = "\
kind: Config
current-context: équipe
clusters:
- name: c
  cluster:
    server: https://cluster.invalid
    insecure-skip-tls-verify: true
contexts:
- name: équipe
  context: {cluster: c, user: u, namespace: shop}
users:
- name: u
  user:
    token: a/b
";

#[test]
fn every_form_gives_the_same_settings() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{FEFF}{TEXT}").encode_utf16().flat_map(unit))
    };
    let texts = [
        TEXT.replace('\n', "\r"),
        TEXT.replace('\n', "\r\r\n"),
        TEXT.replace('\n', "\u{85}"),
        TEXT.replace('\n', "\u{2028}\n"),
        TEXT.replace('\n', " \t\n"),
        TEXT.replace(": ", ":\t"),
        TEXT.replace("a/b\n", "|\n      a/b"),
        TEXT.replace("a/b", "'a/b'#é").replace("shop}", "shop}#é"),
        // kubectl refuses this escape, although JSON has it.
        TEXT.replace("a/b", r#""a\/b""#),
        TEXT.replace("true", "true\n    certificate-authority-data: []"),
        format!("\u{FEFF}{}\u{FEFF}{TEXT}", TEXT.replace("shop", "old")),
        format!("%YAML 1.1\n---\n{TEXT}...\n"),
        format!("{TEXT}---\n{{ \"unfinished"),
    ];
    let forms = [utf16(u16::to_be_bytes), utf16(u16::to_le_bytes)];
    for form in texts.map(String::into_bytes).into_iter().chain(forms) {
        let shown = String::from_utf8_lossy(&form);
        let config = load(&form, None).unwrap_or_else(|error| panic!("{error}: {shown:?}"));
        assert_eq!(
            (config.context(), config.namespace(), authorization(&config)),
            (Some("équipe"), "shop", Some("Bearer a/b".to_owned())),
            "{shown:?}"
        );
    }
}

#[test]
fn other_encodings_are_refused_and_not_guessed() {
    let latin1 = Vec::from_iter(TEXT.chars().map(|letter| letter as u8));
    let unmarked = Vec::from_iter(TEXT.encode_utf16().flat_map(u16::to_le_bytes));
    for form in [latin1, unmarked] {
        let error = load(form, None).unwrap_err().to_string();
        assert!(error.contains("neither UTF-8 nor UTF-16"), "{error}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_path_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    use std::{ffi::OsStr, fs};

    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join(OsStr::from_bytes(b"caf\xE9"));
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("token"), "\u{FEFF}t\r\n").unwrap();
    let text = TEXT.replace("token: a/b", "tokenFile: token");
    fs::write(folder.join("config"), text).unwrap();
    let config = super::from_file(&folder.join("config")).unwrap();
    assert_eq!(authorization(&config).unwrap(), "Bearer t");
}

#[test]
fn a_line_separator_between_quotes_stays() {
    for quote in ['"', '\''] {
        let text = TEXT.replace("équipe", &format!("{quote}é\u{2028}q\u{2029}e{quote}"));
        assert_eq!(
            load(text, None).unwrap().context(),
            Some("é\u{2028}q\u{2029}e")
        );
    }
}

#[test]
fn text_that_was_pasted_from_a_page_is_refused_with_its_cause_and_line() {
    for (text, line, cause) in [
        (format!("```yaml\n{TEXT}```\n"), 1, "Markdown"),
        (format!("{TEXT}```\n"), 15, "Markdown"),
        (TEXT.replace("  ", "\u{a0}\u{a0}"), 5, "no-break space"),
        (TEXT.replace("kind: ", "kind:\u{a0}"), 1, "no-break space"),
        (
            TEXT.replace("server: ", "server:\u{a0}"),
            7,
            "no-break space",
        ),
        (TEXT.replace("  ", "\u{a0} "), 5, "no-break space"),
        (
            TEXT.replace("    token", "  \u{a0} token"),
            14,
            "no-break space",
        ),
    ] {
        let as_manifest =
            crate::object::yaml::manifest::read_one::<serde_json::Value>(&text).unwrap_err();
        for error in [load(&text, None).unwrap_err(), as_manifest].map(|error| error.to_string()) {
            assert!(
                error.contains(&format!("line {line},")) && error.contains(cause),
                "{error}"
            );
        }
    }
}
