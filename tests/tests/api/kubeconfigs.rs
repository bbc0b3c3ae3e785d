//! Listing, editing and saving kubeconfigs.

use k8s_api::client::Kubeconfig;
use k8s_api::core::v1::Namespace;
use k8s_api::json::{Value, json};
use k8s_api::{Error, manifest, prelude::*};
use k8s_tests::cluster::shared;
use k8s_tests::kubectl::kubectl;
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const FIRST: &str = "\
# Kept by the platform team.
apiVersion: v1
kind: Config
current-context: east
clusters:
- name: east
  cluster:
    server: https://east.example
    tls-server-name: api
    insecure-skip-tls-verify: true
contexts:
# The usual one.
- name: east
  context: {cluster: east, user: me}
- name: spare
  context: {cluster: east, user: me, namespace: spare}
users:
- name: me
  user: {token: hunter2}
";
const SECOND: &str = "\
apiVersion: v1
kind: Config
clusters:
- {name: west, cluster: {server: 'https://west.example'}}
contexts:
- {name: west, context: {cluster: west, user: robot}}
- {name: spare, context: {cluster: west, user: robot}}
users:
- {name: robot, user: {username: robot, password: hunter3}}
";

struct Files {
    folder: TempDir,
    paths: Vec<PathBuf>,
}

impl Files {
    fn new(texts: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let paths = Vec::from_iter((0..texts.len()).map(|it| folder.path().join(it.to_string())));
        paths
            .iter()
            .zip(texts)
            .for_each(|(path, text)| fs::write(path, text).unwrap());
        Self { folder, paths }
    }

    fn open(&self) -> Kubeconfig {
        Kubeconfig::from_paths(&self.paths).unwrap()
    }

    fn text(&self, position: usize) -> String {
        fs::read_to_string(&self.paths[position]).unwrap()
    }

    fn count(&self) -> usize {
        fs::read_dir(&self.folder).unwrap().count()
    }
}

type Edit = fn(&mut Kubeconfig) -> Result<(), Error>;

#[tokio::test]
#[ignore = "needs kubectl"]
async fn kubectl_leaves_each_file_as_we_do_after_each_edit() -> Result<(), Error> {
    let edits: [(&str, Edit); 14] = [
        ("use-context west", |it| it.use_context("west")),
        ("set-context west --namespace=shop", |it| {
            it.set_context("west", json!({"namespace": "shop"}))
        }),
        ("set-context new --cluster=west --user=me", |it| {
            it.set_context("new", json!({"cluster": "west", "user": "me"}))
        }),
        ("set-cluster east --server=https://moved.example", |it| {
            it.set_cluster("east", json!({"server": "https://moved.example"}))
        }),
        ("set-cluster north --server=https://north.example", |it| {
            it.set_cluster("north", json!({"server": "https://north.example"}))
        }),
        ("set-credentials robot --token=yes", |it| {
            it.set_user("robot", json!({"token": "yes"}))
        }),
        ("set-credentials you --username=0755", |it| {
            it.set_user("you", json!({"username": "0755"}))
        }),
        ("unset contexts.spare.namespace", |it| {
            it.set_context("spare", json!({"namespace": null}))
        }),
        ("rename-context east home", |it| {
            it.rename_context("east", "home")
        }),
        ("rename-context west far", |it| {
            it.rename_context("west", "far")
        }),
        ("delete-context spare", |it| it.remove_context("spare")),
        ("delete-context east", |it| it.remove_context("east")),
        ("delete-cluster west", |it| it.remove_cluster("west")),
        ("delete-user me", |it| it.remove_user("me")),
    ];
    for (line, edit) in edits {
        let (ours, theirs) = (Files::new(&[FIRST, SECOND]), Files::new(&[FIRST, SECOND]));
        let mut kubeconfig = ours.open();
        edit(&mut kubeconfig)?;
        kubeconfig.save()?;
        kubectl(
            std::env::join_paths(&theirs.paths).unwrap(),
            &format!("config {line}"),
            "",
        )
        .await;
        for (ours, theirs) in ours.paths.iter().zip(&theirs.paths) {
            let view = async |path| kubectl(path, "config view --raw", "").await;
            assert_eq!(view(ours).await, view(theirs).await, "{line}");
        }
        assert_ne!([ours.text(0), ours.text(1)], [FIRST, SECOND], "{line}");
    }
    Ok(())
}

#[test]
fn the_first_definition_of_a_context_counts() {
    let kubeconfig = Files::new(&[FIRST, SECOND]).open();
    let listed = Vec::from_iter(
        kubeconfig
            .contexts()
            .iter()
            .map(|it| (it.name, it.cluster.unwrap(), it.namespace)),
    );
    assert_eq!(
        listed,
        [
            ("east", "east", None),
            ("spare", "east", Some("spare")),
            ("west", "west", None)
        ]
    );
    assert_eq!(kubeconfig.current_context(), Some("east"));
    assert!(!format!("{kubeconfig:?}").contains("hunter"));
}

#[test]
fn a_save_changes_only_what_was_edited_however_the_file_was_saved() -> Result<(), Error> {
    let first = FIRST
        .replace("kind: Config\n", "kind: Config\nx-team: {since: 2020}\n")
        .replace("user: me}", "user: me, x-colour: red}");
    let ways: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{feff}---\n{text}").into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    ];
    for saved in ways {
        let files = Files::new(&["", SECOND]);
        fs::write(&files.paths[0], saved(&first)).unwrap();
        let mut kubeconfig = files.open();
        kubeconfig.use_context("west")?;
        kubeconfig.set_context("east", json!({"namespace": "no"}))?;
        kubeconfig.save()?;
        let east = "- context:\n    cluster: east\n    namespace: \"no\"\n    user: me\n    x-colour: red\n  name: east\n";
        let expected = first.replace("context: east", "context: west").replace(
            "- name: east\n  context: {cluster: east, user: me, x-colour: red}\n",
            east,
        );
        let bytes = fs::read(&files.paths[0]).unwrap();
        assert!(
            bytes == saved(&expected),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
        assert_eq!((files.text(1).as_str(), files.count()), (SECOND, 2));
    }
    Ok(())
}

#[test]
fn a_file_in_another_style_keeps_its_content() -> Result<(), Error> {
    let whole: Value = manifest::read_one(FIRST)?;
    let aliased = FIRST
        .replace(
            "context: {cluster: east, user: me}",
            "context: &usual {cluster: east, user: me}",
        )
        .replace(
            "{cluster: east, user: me, namespace",
            "{<<: *usual, namespace",
        );
    for text in [
        whole.to_string(),
        format!("{whole:#}"),
        FIRST.trim_end().to_owned(),
        aliased,
    ] {
        let files = Files::new(&[&text]);
        let (mut kubeconfig, mut expected) = (files.open(), whole.clone());
        kubeconfig.set_context("east", json!({"user": "you"}))?;
        kubeconfig.save()?;
        expected["contexts"][0]["context"]["user"] = json!("you");
        assert_eq!(
            manifest::read_one::<Value>(files.text(0))?,
            expected,
            "{text}"
        );
        assert_eq!(files.text(0).starts_with('{'), text.starts_with('{'));
        assert_eq!(
            files.text(0).matches("# ").count(),
            text.matches("# ").count()
        );
    }
    Ok(())
}

#[test]
fn savers_at_one_time_lose_none_of_each_others_edits() {
    let files = Files::new(&[FIRST]);
    let opened = files.open();
    std::thread::scope(|scope| {
        for number in 0..6 {
            let mut kubeconfig = opened.clone();
            kubeconfig
                .set_context(&format!("new-{number}"), json!({"cluster": "east"}))
                .unwrap();
            scope.spawn(move || kubeconfig.save().unwrap());
        }
    });
    assert_eq!((files.open().contexts().len(), files.count()), (8, 1));
}

#[test]
fn a_save_that_fails_changes_nothing_and_can_be_repeated() -> Result<(), Error> {
    let files = Files::new(&[FIRST, SECOND]);
    let (mut kubeconfig, lock) = (files.open(), files.folder.path().join("1.lock"));
    for (failed, words) in [
        (kubeconfig.use_context("nowhere"), "no context \"nowhere\""),
        (
            kubeconfig.rename_context("east", "west"),
            "another context \"west\"",
        ),
        (
            kubeconfig.set_user("me", json!({"token": ["hunter4"]})),
            "token",
        ),
        (kubeconfig.set_user("", json!({})), "empty"),
    ] {
        let message = failed.unwrap_err().to_string();
        assert!(
            message.contains(words) && !message.contains("hunter"),
            "{message}"
        );
    }
    kubeconfig.use_context("west")?;
    fs::write(&lock, "").unwrap();
    assert!(
        kubeconfig
            .save()
            .unwrap_err()
            .to_string()
            .contains("1.lock")
    );
    fs::remove_file(lock).unwrap();
    assert_eq!((files.text(0).as_str(), files.count()), (FIRST, 2));
    kubeconfig.save()?;
    assert_eq!(
        files.text(0),
        FIRST.replace("context: east", "context: west")
    );
    Ok(())
}

#[cfg(unix)]
#[test]
fn a_link_and_a_mode_stay_and_a_new_file_is_private() -> Result<(), Error> {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let files = Files::new(&[FIRST]);
    let (link, new) = (
        files.folder.path().join("link"),
        files.folder.path().join(".kube/config"),
    );
    symlink("0", &link).unwrap();
    fs::set_permissions(&link, PermissionsExt::from_mode(0o640)).unwrap();
    for (path, mode) in [(&link, 0o640), (&new, 0o600)] {
        let mut kubeconfig = Kubeconfig::from_path(path)?;
        kubeconfig.merge(&Kubeconfig::from_bytes(SECOND.replace("spare", "other"))?)?;
        kubeconfig.save()?;
        assert_eq!(
            fs::metadata(path).unwrap().permissions().mode() & 0o777,
            mode
        );
        assert_eq!(
            Kubeconfig::from_path(path)?.config(Some("west"))?.server(),
            "https://west.example"
        );
    }
    assert!(link.is_symlink());
    Ok(())
}

#[tokio::test]
async fn one_from_bytes_connects_but_runs_and_reads_nothing() -> Result<(), Error> {
    let theirs = Kubeconfig::from_bytes(FIRST)?;
    let path = Files::new(&["hunter5"]);
    let file = json!(path.paths[0]);
    let exec = json!({"apiVersion": "client.authentication.k8s.io/v1", "command": "true", "interactiveMode": "Never"});
    for (key, value) in [
        ("tokenFile", &file),
        ("client-certificate", &file),
        ("client-key", &file),
        ("certificate-authority", &file),
        ("exec", &exec),
        (
            "auth-provider",
            &json!({"name": "oidc", "config": {"idp-certificate-authority": file}}),
        ),
    ] {
        let mut theirs = theirs.clone();
        match key {
            "certificate-authority" => theirs.set_cluster("east", json!({key: value}))?,
            _ => theirs.set_user("me", json!({key: value}))?,
        }
        let theirs = Kubeconfig::from_bytes(theirs.to_yaml()?)?;
        for error in [
            theirs.config(None).unwrap_err(),
            Files::new(&[""]).open().merge(&theirs).unwrap_err(),
        ] {
            assert!(
                error.to_string().contains(&format!("has {key}, ")),
                "{error}"
            );
        }
        if ["tokenFile", "exec"].contains(&key) {
            assert_eq!(
                theirs.trusted().config(None)?.server(),
                "https://east.example"
            );
        }
    }
    let borrowing = Kubeconfig::from_bytes(
        SECOND
            .replace("user: robot", "user: me")
            .replace("spare", "other"),
    )?;
    let error = Files::new(&[FIRST]).open().merge(&borrowing).unwrap_err();
    assert!(error.to_string().contains("wrong server"), "{error}");

    let mut real = Kubeconfig::from_bytes(fs::read(shared().await.kubeconfig()).unwrap())?;
    Client::new(real.config(None)?)?
        .api::<Namespace>()
        .get("default")
        .await?;
    assert!(real.save().unwrap_err().to_string().contains("to_yaml"));
    Ok(())
}

#[test]
fn someone_elses_gets_neither_our_users_nor_the_default() -> Result<(), Error> {
    let mut ours = Files::new(&[FIRST]).open();
    let cluster = "clusters: [{name: x, cluster: {server: 'https://x.example'}}]\n";
    let mut theirs = Kubeconfig::from_bytes(format!(
        "{cluster}contexts: [{{name: x, context: {{cluster: x, user: me}}}}]"
    ))?;
    assert!(
        theirs
            .merge(&ours)
            .unwrap_err()
            .to_string()
            .contains("wrong server")
    );
    let nameless =
        Kubeconfig::from_bytes(format!("{cluster}contexts: [{{context: {{cluster: x}}}}]"))?;
    assert!(
        ours.merge(&nameless)
            .unwrap_err()
            .to_string()
            .contains("empty")
    );
    Kubeconfig::from_bytes("")?.merge(&ours)
}

#[test]
fn a_removed_entry_leaves_nothing_of_itself_and_all_the_comments() -> Result<(), Error> {
    for key in ["users:", "\"users\":", "users :", "? users\n:"] {
        let mut kubeconfig = Kubeconfig::from_bytes(FIRST.replace("users:", key))?;
        kubeconfig.remove_user("me")?;
        assert!(!kubeconfig.to_yaml()?.contains("hunter2"), "{key}");
    }
    let mut kubeconfig = Kubeconfig::from_bytes(
        "users:\n# first\n- name: a\n  # token: old\n- name: b\n# last\n- name: c\n",
    )?;
    kubeconfig.remove_user("b")?;
    kubeconfig.set_user("d", json!({}))?;
    assert_eq!(
        kubeconfig.to_yaml()?,
        "users:\n# first\n- name: a\n  # token: old\n# last\n- name: c\n- name: d\n  user: {}\n"
    );
    ["a", "c", "d"]
        .iter()
        .try_for_each(|name| kubeconfig.remove_user(name))?;
    assert_eq!(
        kubeconfig.to_yaml()?,
        "users: []\n# first\n  # token: old\n# last\n"
    );
    Ok(())
}
