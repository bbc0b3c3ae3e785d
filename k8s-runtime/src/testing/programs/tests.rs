use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, thread};

use flate2::write::GzEncoder;
use ring::digest;
use tempfile::TempDir;

use super::{Archive, KUBERNETES_VERSION, Programs};
use crate::error::Error;
use crate::testing::Settings;
use crate::testing::fixtures::{read_head, serve};
use crate::testing::launch::{self, Ports};

/// A machine with its own home folder, `PATH` and `KUBEBUILDER_ASSETS`, and whether it wants controllers.
struct Machine(TempDir, bool);

impl Machine {
    fn new() -> Self {
        Self(
            tempfile::Builder::new()
                .prefix("a user's ")
                .tempdir()
                .unwrap(),
            false,
        )
    }

    fn add_script(&self, path: &str, body: &str) -> PathBuf {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    }

    fn programs(&self, archive: Option<&Archive>) -> Result<Programs, Error> {
        let environment = |name: &str| match name {
            "HOME" => Some(self.0.path().into()),
            "PATH" => Some(self.0.path().join("bin").into()),
            "KUBEBUILDER_ASSETS" => Some(self.0.path().join("assets").into()),
            _ => None,
        };
        Programs::find_or_install_with(&environment, archive, self.1)
    }

    fn assert_install_fails(&self, archive: &Archive, cause: &str) -> String {
        let error = self.programs(Some(archive)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        let cache = fs::read_dir(self.0.path().join(".cache/k8s-api")).unwrap();
        let left: Vec<_> = cache.map(|entry| entry.unwrap().file_name()).collect();
        assert_eq!(left, ["install.lock"]);
        error
    }
}

/// An archive laid out like envtest's, in which each file holds its own name.
fn tarball(names: &[&str]) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    for name in names {
        let mut header = tar::Header::new_gnu();
        header.set_size(name.len() as u64);
        header.set_mode(0o755);
        tar.append_data(
            &mut header,
            format!("controller-tools/envtest/{name}"),
            name.as_bytes(),
        )
        .unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

fn good_tarball() -> Vec<u8> {
    tarball(&["etcd", "kubectl", "kube-apiserver"])
}

/// Serves `bytes` behind a redirect, hanging up `withheld` bytes early. Counts the downloads.
fn publish(bytes: Vec<u8>, withheld: usize) -> (Archive, Arc<AtomicUsize>) {
    let sha512 = digest::digest(&digest::SHA512, &bytes)
        .as_ref()
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    let downloads = Arc::new(AtomicUsize::new(0));
    let counter = downloads.clone();
    let address = serve(move |mut stream| {
        while let Some(head) = read_head(&stream) {
            if head.starts_with("GET /release ") {
                write!(
                    stream,
                    "HTTP/1.1 302 Found\r\nlocation: /blob\r\ncontent-length: 0\r\n\r\n"
                )
                .unwrap();
            } else if head.starts_with("GET /blob ") {
                counter.fetch_add(1, Ordering::SeqCst);
                write!(
                    stream,
                    "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n",
                    bytes.len()
                )
                .unwrap();
                return stream.write_all(&bytes[..bytes.len() - withheld]).unwrap();
            } else {
                write!(
                    stream,
                    "HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\n\r\n"
                )
                .unwrap();
            }
        }
    });
    (
        Archive {
            url: format!("http://{address}/release"),
            sha512,
            proxy: Ok(None),
        },
        downloads,
    )
}

#[test]
fn assets_come_before_path_and_only_executables_count() {
    let machine = Machine::new();
    machine.add_script("bin/etcd", "");
    let etcd = machine.add_script("assets/etcd", "");
    let api_server = machine.add_script("bin/kube-apiserver", "");
    fs::write(etcd.with_file_name("kube-apiserver"), "").unwrap();
    assert_eq!(
        machine.programs(None).unwrap(),
        Programs {
            etcd,
            api_server,
            controller_manager: None
        }
    );
}

#[test]
fn simultaneous_installs_download_once() {
    let machine = Machine::new();
    let (archive, downloads) = publish(good_tarball(), 0);
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let programs = machine.programs(Some(&archive)).unwrap();
                assert_eq!(fs::read(programs.etcd).unwrap(), b"etcd");
                assert_eq!(fs::read(programs.api_server).unwrap(), b"kube-apiserver");
            });
        }
    });
    assert_eq!(downloads.load(Ordering::SeqCst), 1);
    assert!(machine.programs(None).is_ok(), "the cache is used");
}

#[test]
fn a_damaged_installation_is_replaced() {
    let machine = Machine::new();
    let (archive, _) = publish(good_tarball(), 0);
    fs::remove_file(machine.programs(Some(&archive)).unwrap().etcd).unwrap();
    assert!(machine.programs(Some(&archive)).unwrap().etcd.exists());
}

#[test]
fn a_bad_download_installs_nothing() {
    let machine = Machine::new();
    let wrong_checksum = Archive {
        sha512: "00".repeat(64),
        ..publish(good_tarball(), 0).0
    };
    machine.assert_install_fails(&wrong_checksum, "its SHA-512 is");
    machine.assert_install_fails(&publish(good_tarball(), 20).0, "disconnected");
    machine.assert_install_fails(&publish(good_tarball()[..100].to_vec(), 0).0, "/release: ");
    machine.assert_install_fails(&publish(tarball(&["etcd"]), 0).0, "did not provide all");
}

#[test]
fn conda_comes_before_the_archive() {
    let machine = Machine::new();
    machine.add_script("bin/micromamba", "exit 1");
    machine.add_script("bin/conda", r#"mkdir -p "$4/bin" && cd "$4/bin" && echo "$@" | tee etcd >kube-apiserver && chmod +x ./*"#);
    let (archive, downloads) = publish(good_tarball(), 0);
    let arguments = fs::read_to_string(machine.programs(Some(&archive)).unwrap().etcd).unwrap();
    assert!(
        arguments.ends_with("--channel conda-forge kubernetes-server=1.34 etcd\n"),
        "{arguments}"
    );
    assert_eq!(downloads.load(Ordering::SeqCst), 0);
}

#[test]
fn when_every_way_fails_the_error_says_why_and_what_to_install() {
    let machine = Machine::new();
    machine.add_script("bin/mamba", r#"mkdir -p "$4/bin"; exit 3"#);
    let mut archive = publish(good_tarball(), 0).0;
    archive.url.push_str("-gone");
    let error = machine.assert_install_fails(&archive, "mamba: it ended with exit status: 3");
    for expected in ["404", "kubernetes-server and etcd", "KUBEBUILDER_ASSETS"] {
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_failed_installer_has_the_end_of_its_output_in_the_error() {
    let machine = Machine::new();
    machine.add_script(
        "bin/mamba",
        "echo early; seq 5000; echo no such channel >&2; exit 1",
    );
    let error = machine.programs(None).unwrap_err().to_string();
    assert!(
        error.contains("5000") && error.contains("no such channel"),
        "{error}"
    );
    assert!(!error.contains("early") && error.len() < 1000, "{error}");
}

#[test]
fn the_controller_manager_is_installed_or_named() {
    let (mut machine, (archive, downloads)) = (Machine::new(), publish(good_tarball(), 0));
    machine.programs(Some(&archive)).unwrap();
    machine.1 = true;
    let error = machine.programs(Some(&archive)).unwrap_err().to_string();
    assert!(
        error.contains("envtest has no kube-controller-manager") && error.contains("Install them"),
        "{error}"
    );
    assert_eq!(downloads.load(Ordering::SeqCst), 1);
    machine.add_script("bin/conda", r#"mkdir -p "$4/bin" && cd "$4/bin" && touch etcd kube-apiserver kube-controller-manager && chmod +x ./*"#);
    assert!(machine.programs(None).unwrap().controller_manager.is_some());
}

#[test]
fn conda_forge_is_advised_only_where_it_has_the_programs() {
    for (arch, is_advised) in [("x86_64", true), ("aarch64", false)] {
        for has_controllers in [false, true] {
            let advice = super::missing(&"", has_controllers, arch).to_string();
            assert_eq!(advice.contains("conda-forge"), is_advised, "{advice}");
        }
    }
}

#[test]
fn the_download_takes_the_proxy_that_curl_would() {
    let proxy = |variables: &[(&str, &str)]| {
        let environment = |name: &str| Some(variables.iter().find(|it| it.0 == name)?.1.into());
        super::envtest::proxy(&environment)
    };
    let host = |variables| proxy(variables).unwrap().map(|it| it.host().to_owned());
    assert_eq!(
        host(&[("ALL_PROXY", "all:1"), ("HTTPS_PROXY", "https:1")]).unwrap(),
        "https"
    );
    assert_eq!(
        host(&[("ALL_PROXY", "all:1"), ("NO_PROXY", "github.com")]),
        None
    );
    assert_eq!(
        proxy(&[("ALL_PROXY", "odd://a:secret@b")]).unwrap_err(),
        "ALL_PROXY is not a proxy's URL"
    );

    let (mut archive, downloads) = publish(good_tarball(), 0);
    let origin = archive.url.split('/').nth(2).unwrap().to_owned();
    archive.url = "http://only-the-proxy-knows.invalid/release".to_owned();
    let socks = serve(move |mut client| {
        let mut take = |count: u8| {
            let mut bytes = vec![0; count.into()];
            client.read_exact(&mut bytes).map(|()| bytes).unwrap()
        };
        let methods = take(2)[1];
        take(methods);
        client.write_all(&[5, 0]).unwrap();
        let mut request = [0; 5 + "only-the-proxy-knows.invalid".len() + 2];
        client.read_exact(&mut request).unwrap();
        client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).unwrap();
        let server = TcpStream::connect(&origin).unwrap();
        thread::scope(|scope| {
            scope.spawn(|| io::copy(&mut &client, &mut &server));
            let _ = io::copy(&mut &server, &mut &client);
        });
    });
    archive.proxy = proxy(&[("ALL_PROXY", &format!("socks5h://{socks}"))]);
    Machine::new().programs(Some(&archive)).unwrap();
    assert_eq!(downloads.load(Ordering::SeqCst), 1);
}

#[test]
fn this_platform_has_an_archive_of_the_installed_version() {
    let archive = Archive::for_this_platform(&|_| None).unwrap();
    assert!(
        archive
            .url
            .contains(&format!("/envtest-v{KUBERNETES_VERSION}."))
    );
}

#[tokio::test]
#[ignore = "needs micromamba, mamba or conda, and downloads from conda-forge"]
async fn what_conda_forge_installs_runs() {
    let cache = tempfile::tempdir().unwrap();
    let path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    let prefix = cache.path().join("cluster");
    super::install(&prefix, &path, None, true).unwrap();
    let programs = Programs::find(&[prefix.join("bin")], true).unwrap();
    launch::start(&programs, &Settings::default(), Ports::free)
        .await
        .unwrap();
}
