#![cfg(unix)]

use super::*;
use k8s_api::error::ErrorKind::CopyFailed;
use k8s_tests::relay::Fault;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use tempfile::tempdir;
use tokio::task::JoinSet;
use tokio::time::sleep;

/// Has what a shell, `tar` or a URL could take for something else.
const ODD: &str = "-a b'\"$(x)*\\&é\n";

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

async fn until_staging_has(folder: &Path, count: usize) {
    while names(folder).len() != count {
        sleep(Duration::from_millis(20)).await;
    }
}

on_a_node! {
    async fn a_folder_goes_in_and_comes_out_the_same() {
        let (scene, local) = (Scene::idle().await, tempdir().unwrap());
        let (source, back) = (local.path().join("source"), local.path().join("back"));
        let long = Path::new("sub").join("n".repeat(200));
        fs::create_dir_all(source.join("sub/empty")).unwrap();
        let files = [(ODD.into(), noise(1_000_001)), (long, b"long".into()), (PathBuf::from(".hidden"), vec![])];
        for (name, bytes) in &files {
            fs::write(source.join(name), bytes).unwrap();
        }
        fs::set_permissions(source.join(ODD), fs::Permissions::from_mode(0o700)).unwrap();
        symlink("../.hidden", source.join("sub/link")).unwrap();
        symlink("sub", source.join("shortcut")).unwrap();
        std::os::unix::net::UnixListener::bind(source.join("socket")).unwrap();

        let remote = format!("/tmp/{ODD}");
        // The second time, each side merges into what is there.
        for pods in [scene.pods.clone(), scene.on_v4()] {
            let copied = scene.pods.copy_to("a", source.join("."), &remote).await.unwrap();
            assert_eq!((copied.files, copied.bytes, copied.skipped), (3, 1_000_005, vec!["socket".into()]));
            let copied = pods.copy_from("a", &format!("{remote}/."), &back).await.unwrap();
            assert_eq!((copied.files, copied.bytes, copied.skipped), (3, 1_000_005, vec![]));
            assert_eq!(names(&back), [ODD, ".hidden", "shortcut", "sub"]);
        }
        for (name, bytes) in &files {
            assert!(fs::read(back.join(name)).unwrap() == *bytes, "{name:?}");
        }
        assert_eq!(fs::metadata(back.join(ODD)).unwrap().permissions().mode() & 0o777, 0o700);
        assert_eq!(fs::read_link(back.join("sub/link")).unwrap(), Path::new("../.hidden"));
        assert_eq!(names(&back.join("sub")), names(&source.join("sub")));

        scene.pods.copy_to("a", source.join("sub/"), "/tmp/").await.unwrap();
        scene.pods.copy_from("a", "/tmp/sub/empty/", &back).await.unwrap();
        assert!(back.join("empty").is_dir());
    }

    async fn a_file_becomes_the_target_or_goes_inside_it() {
        let (scene, local) = (Scene::idle().await, tempdir().unwrap());
        let file = local.path().join(ODD);
        fs::write(&file, "text").unwrap();
        scene.sh("echo old >/tmp/named; ln -s named /tmp/link").await;
        for target in ["/tmp", "tmp/named", "/top"] {
            scene.pods.copy_to("a", &file, target).await.unwrap();
        }
        assert_eq!(scene.sh("cat /tmp/-a* /tmp/named /top; find / -xdev -name '.k8s-copy*'").await, "texttexttext");

        let back = tempdir().unwrap();
        scene.pods.copy_from("a", &format!("/tmp/{ODD}"), &back).await.unwrap();
        scene.pods.copy_from("a", "/tmp/link", back.path().join("renamed")).await.unwrap();
        scene.pods.copy_from("a", "top", &back).await.unwrap();
        assert_eq!(names(back.path()), [ODD, "renamed", "top"]);
        assert_eq!(fs::read(back.path().join("renamed")).unwrap(), b"text");
    }

    async fn a_slow_reader_gets_all_of_20_mb_ten_times_of_ten() {
        let (scene, local) = (Scene::idle().await, tempdir().unwrap());
        let bytes = noise(20_000_000);
        fs::write(local.path().join("large"), &bytes).unwrap();
        scene.pods.copy_to("a", local.path().join("large"), "/tmp").await.unwrap();
        let (relay, pods) = scene.relayed(config()).await;
        relay.throttle(1_600_000);
        let target = |run: usize| local.path().join(run.to_string());
        let copies = (0..10).map(|run| pods.copy_from("a", "/tmp/large", target(run)).into_future());
        for outcome in JoinSet::from_iter(copies).join_all().await {
            outcome.unwrap();
        }
        assert!((0..10).all(|run| fs::read(target(run)).unwrap() == bytes));
        scene.sh("while pidof sh | grep -q ' '; do sleep 0.1; done").await;
    }

    async fn a_copy_out_that_is_cut_short_leaves_the_target_as_it_was() {
        let (scene, local) = (Scene::idle().await, tempdir().unwrap());
        scene.sh("head -c 100000000 /dev/zero >/tmp/large").await;
        let target = local.path().join("large");
        fs::write(&target, "old").unwrap();
        let (relay, pods) = scene.relayed(config()).await;
        let copy = || pods.copy_from("a", "/tmp/large", &target);

        relay.plan(Fault::Reset, 3_000_000);
        assert_fails(copy().await, ErrorKind::Network, "broke");
        assert_eq!(names(local.path()), ["large"]);

        relay.throttle(1_000_000);
        assert_fails(copy().timeout(Duration::from_secs(2)).await, ErrorKind::Timeout, "");
        until_staging_has(local.path(), 1).await;

        let (outcome, ()) = tokio::join!(copy(), async {
            until_staging_has(local.path(), 2).await;
            scene.delete_pod().await;
            sleep(Duration::from_secs(5)).await;
            relay.throttle(0);
        });
        let error = outcome.unwrap_err();
        assert!(matches!(error.kind(), CopyFailed | ErrorKind::Network), "{error:?}");
        assert_eq!(names(local.path()), ["large"]);
        assert_eq!(fs::read(&target).unwrap(), b"old");
    }

    async fn a_copy_in_that_fails_leaves_the_target_as_it_was() {
        let mut spec = pod_spec("sleep 3600");
        spec["volumes"] = json!([{"name": "small", "emptyDir": {"medium": "Memory", "sizeLimit": "1Mi"}}]);
        spec["containers"][0]["volumeMounts"] = json!([{"name": "small", "mountPath": "/small"}]);
        let (scene, local) = (Scene::with(spec).await, tempdir().unwrap());
        scene.sh("echo old >/small/large; mkdir /tmp/large; echo old >/tmp/first").await;
        let large = local.path().join("large");
        fs::write(&large, noise(30_000_000)).unwrap();
        fs::write(local.path().join("first"), "new").unwrap();

        let copy = |source: &Path, target| scene.pods.copy_to("a", source, target);
        assert_fails(copy(&large, "/small").await, CopyFailed, "No space left");
        assert_fails(copy(&local.path().join("."), "/tmp").await, CopyFailed, "/tmp/large is in the way");
        let root = tempdir().unwrap();
        fs::create_dir(root.path().join("small")).unwrap();
        fs::copy(&large, root.path().join("small/large")).unwrap();
        assert_fails(copy(&root.path().join("."), "/").await, CopyFailed, "No space left");
        assert_fails(copy(&large, "/absent/large").await, CopyFailed, "/absent does not exist");
        assert_fails(copy(&large, "/dev/null").await, CopyFailed, "is in the way");
        assert_fails(copy(&local.path().join("absent"), "/tmp").await, ErrorKind::Io, "absent");
        if cfg!(target_os = "linux") {
            assert_fails(copy("/proc/version".as_ref(), "/tmp").await, ErrorKind::Io, "its size changed");
        }
        let left = scene.sh("while ls -A /tmp /small | grep -q k8s-copy; do sleep 0.1; done; ls -A /tmp; cat /tmp/first /small/*");
        assert_eq!(left.await, "first\nlarge\nold\nold\n");

        fs::File::create(&large).unwrap().set_len(10 << 30).unwrap();
        let (outcome, ()) = tokio::join!(copy(&large, "/tmp/endless"), async {
            scene.sh("until ls /tmp/.k8s-copy-*/item; do sleep 0.1; done").await;
            scene.delete_pod().await;
        });
        // The unread input can reset the kubelet's connection, and the API server then reports success.
        let error = outcome.unwrap_err();
        assert_eq!(error.kind(), CopyFailed, "{error}");
        assert!(["137", "ended too soon"].iter().any(|text| error.to_string().contains(text)), "{error}");
    }

    async fn what_cannot_be_copied_out_is_named() {
        let (scene, local) = (Scene::idle().await, tempdir().unwrap());
        scene.sh("cd /tmp; echo x >file; ln file twin; ln -s /etc/passwd absolute; ln -s ../etc out; mkfifo pipe").await;
        let copy = |source| scene.pods.copy_from("a", source, &local);
        assert_fails(copy("/absent").await, CopyFailed, "/absent does not exist");
        assert_fails(copy("/proc/version").await, CopyFailed, "misstates its size");
        assert_fails(copy("/tmp/pipe").await, CopyFailed, "neither a file nor a folder");
        let mut skipped = copy("/tmp/.").await.unwrap().skipped;
        skipped.sort();
        assert_eq!(skipped, ["absolute", "out", "pipe"].map(PathBuf::from));
        assert_eq!(names(local.path()), ["file", "twin"]);

        scene.sh("rm /bin/sh").await;
        assert_fails(copy("/tmp").await, ErrorKind::InternalError, "\"sh\": executable file not found");
    }
}
