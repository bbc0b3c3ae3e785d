//! The choice between the variables, a kubeconfig and the pod.

use std::fs;

use tempfile::TempDir;

use super::{CLUSTER, Log, authorization, infer_in, text, variables};
use crate::connect::config::pod::Pod;
use crate::connect::config::{Config, Trust};
use crate::error::Error;

const IN_POD: [(&str, &str); 2] = [
    ("KUBERNETES_SERVICE_HOST", "fd00::1"),
    ("KUBERNETES_SERVICE_PORT", "443"),
];

/// A home folder that also holds a service account.
struct Machine(TempDir);

impl Machine {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join(".kube")).unwrap();
        for (name, text) in [("token", "of-pod"), ("namespace", "pods\n"), ("ca.crt", "")] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn with_kubeconfig(text: &str) -> Self {
        let machine = Self::new();
        fs::write(machine.0.path().join(".kube/config"), text).unwrap();
        machine
    }

    fn infer(&self, pairs: &[(&str, &str)]) -> Result<Config, Error> {
        let home = [("HOME", self.0.path().to_str().unwrap())];
        infer_in(self.0.path(), &[&home, pairs].concat())
    }
}

fn summary(config: Result<Config, Error>) -> String {
    let config = config.unwrap();
    let header = authorization(&config).unwrap_or_default();
    format!("{} {} {header}", config.server(), config.namespace())
}

#[test]
fn the_home_folder_is_used_only_without_kubeconfig() {
    let machine = Machine::with_kubeconfig(&text(CLUSTER, ""));
    assert_eq!(machine.infer(&[]).unwrap().context(), Some("main"));
    let gone = machine.0.path().join("gone");
    let error = machine.infer(&[("KUBECONFIG", gone.to_str().unwrap())]);
    let error = error.unwrap_err().to_string();
    assert!(
        error.contains("found no kubeconfig") && error.contains("gone"),
        "{error}"
    );
}

#[test]
fn a_pod_is_used_where_no_kubeconfig_selects_a_cluster() {
    let of_pod = "https://[fd00::1]:443 pods Bearer of-pod";
    assert_eq!(summary(Machine::new().infer(&IN_POD)), of_pod);
    let unselected = text(CLUSTER, "").replace("current-context: main", "");
    for text in ["", &unselected] {
        assert_eq!(
            summary(Machine::with_kubeconfig(text).infer(&IN_POD)),
            of_pod
        );
    }
    let named = [IN_POD[0], IN_POD[1], ("POD_NAMESPACE", "mine")];
    assert_eq!(Machine::new().infer(&named).unwrap().namespace(), "mine");

    let text = "{current-context: a, contexts: [{name: a, context: {namespace: shop}}]}";
    let machine = Machine::with_kubeconfig(text);
    let config = machine.infer(&named);
    assert_eq!(summary(config), of_pod.replace("pods", "shop"));
}

#[test]
fn a_usable_kubeconfig_beats_the_pod_and_a_broken_one_is_an_error() {
    let text = text(CLUSTER, "token: t");
    let machine = Machine::with_kubeconfig(&text);
    assert_eq!(
        summary(machine.infer(&IN_POD)),
        "https://cluster.invalid pods Bearer t"
    );
    assert_eq!(machine.infer(&[]).unwrap().namespace(), "default");
    let explicit = Machine::with_kubeconfig(&text.replace("user: u}", "namespace: default}"));
    assert_eq!(explicit.infer(&IN_POD).unwrap().namespace(), "default");

    for broken in [
        "[",
        "current-context: gone",
        &text.replace("name: c", "name: d"),
    ] {
        let error = Machine::with_kubeconfig(broken).infer(&IN_POD).unwrap_err();
        assert!(error.to_string().contains(".kube"), "{error}");
    }
}

#[test]
fn a_pod_needs_its_address_and_token_but_not_its_ca() {
    let machine = Machine::new();
    let folder = machine.0.path();
    let error = Pod { folder }.config(&variables(&IN_POD[..1])).unwrap_err();
    assert!(error.to_string().starts_with("not in a pod"), "{error}");

    let trust = || machine.infer(&IN_POD).unwrap().connection.trust;
    assert!(matches!(trust(), Trust::Authority(_)));
    fs::remove_file(folder.join("ca.crt")).unwrap();
    assert!(matches!(trust(), Trust::SystemRoots));

    fs::remove_file(folder.join("token")).unwrap();
    let error = machine.infer(&IN_POD).unwrap_err().to_string();
    assert!(error.starts_with("found no kubeconfig"), "{error}");
}

#[test]
fn the_variables_come_first_and_mix_with_nothing() {
    let log = Log::start();
    let machine = Machine::with_kubeconfig(&text(CLUSTER, "token: t, as: other"));
    let url = ("KUBERNETES_API_URL", "https://api.invalid");
    let token = ("KUBERNETES_TOKEN", "hunter2\n");
    let config = machine.infer(&[url, token, IN_POD[0], IN_POD[1]]).unwrap();
    assert!(matches!(config.connection.trust, Trust::SystemRoots));
    assert!(config.login.impersonation.is_none());
    assert_eq!(
        summary(Ok(config)),
        "https://api.invalid default Bearer hunter2"
    );

    assert_eq!(
        summary(machine.infer(&[token])),
        "https://cluster.invalid default Bearer t"
    );
    let logged = log.take();
    assert!(logged.contains("KUBERNETES_TOKEN is ignored") && !logged.contains("hunter2"));

    let error = machine.infer(&[url]).unwrap_err().to_string();
    assert!(error.contains("KUBERNETES_TOKEN is not"), "{error}");
}

#[test]
fn windows_has_three_homes_in_kubectl_s_order() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name).display().to_string();
    let (home, drive, profile) = (at("home"), at("dri"), at("profile"));
    let all = [
        ("HOME", &*home),
        ("USERPROFILE", &profile),
        ("HOMEDRIVE", &drive),
        ("HOMEPATH", "ve"),
    ];
    let file = |name: &str| folder.path().join(name).join(".kube").join("config");
    let chosen = |set: &[(&str, &str)]| {
        crate::connect::config::kubeconfig::file_at_home(&super::variables(set), true)
    };
    assert_eq!(chosen(&all), Some(file("home")));
    assert_eq!(chosen(&all[1..]), Some(file("profile")));
    assert_eq!(chosen(&all[2..]), Some(file("drive")));
    assert_eq!(chosen(&all[3..]), None);
    for name in ["profile", "drive", "home"] {
        std::fs::create_dir_all(file(name).parent().unwrap()).unwrap();
        std::fs::write(file(name), "").unwrap();
        assert_eq!(chosen(&all), Some(file(name)));
    }
}
