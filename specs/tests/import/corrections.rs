//! Corrections apply, and fail once they do not.

use crate::sample::{Sample, assert_declares, assert_fails};

#[test]
fn rules_change_their_targets() {
    let sample = Sample::new()
        .go("MoodQuiet Mood = MoodCalm", "MoodQuiet = \"Quiet\"")
        .correction("constant toys/v1.Mood#MoodQuiet")
        .correction("secret toys/*.Arm#partID")
        .correction("skip toys/v1.Mood#AFK")
        .correction("rename toys/v1.Arm to=Limb");
    assert_declares(
        sample.first(),
        &[
            r#"secret, default = "left")] pub part_id"#,
            "Mood {\n    Calm,\n    Quiet,\n}",
            "Option<Box<Limb>>",
        ],
    );
}

#[test]
fn a_rule_that_changes_nothing_fails_the_import() {
    for rule in [
        "secret toys/v1.Arm#password",
        "pin toys/v1.RobotSpec#height",
        "plural toys/v1.Robot to=robots",
        "constant toys/v1.Mood#MoodCalm",
        "returns readToysV1NamespacedRobot to=toys/v1.Robot",
    ] {
        let sample = Sample::new().correction(rule);
        let target = rule.split(" to=").next().unwrap();
        assert_fails(
            sample.second(),
            &["no longer apply", "corrections.txt:3: sample", target],
        );
    }
}

#[test]
fn a_rule_is_in_force_only_in_its_releases() {
    let sample = Sample::new().correction("secret toys/v1.Arm#password since=1.41 until=1.41");
    assert!(sample.first().is_ok());
    assert_fails(sample.second(), &["no longer apply"]);
    assert!(
        sample
            .import_into(Sample::new().second().unwrap(), "1.42")
            .is_ok()
    );
}

#[test]
fn a_malformed_rule_is_an_error_with_its_line() {
    for (rule, message) in [
        ("hide toys/v1.Arm", "unknown action `hide`"),
        ("rename toys/v1.Arm", "`to=` is missing"),
        ("skip toys/v1.Arm until=soon", "not a release"),
        ("skip toys/v1.Arm twice", "unexpected `twice`"),
    ] {
        assert_fails(
            Sample::new().correction(rule).first(),
            &["corrections.txt:3", message],
        );
    }
}

#[test]
fn a_rename_must_give_an_identifier() {
    let sample = Sample::new().correction("rename toys/v1.Arm#partID to=\"a: u8, pub b\"");
    assert_fails(sample.first(), &["toys/v1.Arm", "no Rust identifier"]);
}
