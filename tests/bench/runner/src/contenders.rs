//! The programs that are measured, the settings that each peer is tried with, and the rows that compare them.

use crate::PODS;
use crate::measure::{Figure, ROUNDS, all_figures_of, median, row};
use k8s_api::testing::LocalCluster;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The benchmark of another checkout, whose library is measured as one more peer.
pub fn baseline() -> Option<PathBuf> {
    std::env::var_os("BENCH_BASELINE").map(|root| Path::new(&root).join("tests/bench"))
}

/// The other libraries.
pub fn rivals() -> Vec<&'static str> {
    let go = std::env::var_os("BENCH_GO_PROBE").map(|_| "go");
    ["kube"].into_iter().chain(go).collect()
}

/// The rivals and the baseline.
pub fn peers() -> Vec<&'static str> {
    rivals()
        .into_iter()
        .chain(baseline().map(|_| "baseline"))
        .collect()
}

/// The program that has the probes of `contender`, and the name that it knows that contender by.
pub fn runner_of(contender: &str) -> (Command, &str) {
    match baseline().filter(|_| contender == "baseline") {
        Some(bench) => (Command::new(bench.join("target/release/runner")), "ours"),
        None => (Command::new(std::env::current_exe().unwrap()), contender),
    }
}

/// A contender, its work, and an option that changes what it reads or keeps, if any.
#[derive(Clone, Copy, PartialEq)]
pub struct Probe(pub &'static str, pub &'static str, pub &'static str);

impl Probe {
    /// The first is the default. `plain` turns gzip off, and `stream` asks for a streaming list.
    /// kube has no gzip unless it is built with it.
    fn settings(self) -> &'static [&'static str] {
        match self {
            Self("go", "list", _) => &["", "plain"],
            Self("go", "sync", _) => &["", "plain", "stream"],
            Self("kube", "sync", _) => &["", "stream"],
            _ => &[""],
        }
    }

    pub fn command(self, setting: &str, cluster: &LocalCluster) -> Command {
        let Self(contender, work, option) = self;
        let (mut command, name) = runner_of(contender);
        match (contender, work) {
            ("go", _) => {
                command = Command::new(std::env::var_os("BENCH_GO_PROBE").unwrap());
                command.env(
                    "KUBE_FEATURE_WatchListClient",
                    (setting == "stream").to_string(),
                );
                command.arg(work)
            }
            (_, "sync" | "watch") => command.args(["--cache", name, work]),
            _ => command.args(["--probe", &format!("{work}-{name}")]),
        };
        command.args(
            [option, setting]
                .into_iter()
                .filter(|word| !word.is_empty()),
        );
        command.env("KUBECONFIG", cluster.kubeconfig());
        command
    }
}

struct Series {
    probe: Probe,
    setting: &'static str,
    /// The figures of each round.
    rounds: Vec<Vec<f64>>,
}

pub struct Results(Vec<Series>);

impl Results {
    /// Runs each probe with each of its settings in turn, several times.
    pub fn of(probes: &[Probe], cluster: &LocalCluster) -> Self {
        let mut all = Vec::new();
        for &probe in probes {
            all.extend(probe.settings().iter().map(|setting| Series {
                probe,
                setting,
                rounds: Vec::new(),
            }));
        }
        for _ in 0..ROUNDS {
            for series in &mut all {
                let command = series.probe.command(series.setting, cluster);
                series.rounds.push(all_figures_of(command, PODS));
            }
        }
        Self(all)
    }

    /// The median with each setting, in the unit of the rows.
    fn medians(&self, probe: Probe, figure: Figure) -> Vec<(f64, &'static str)> {
        let unit = match figure {
            Figure::Heap | Figure::Peak => 1000.0 * PODS as f64,
            Figure::Cpu | Figure::Wall => 1.0,
        };
        let of = |series: &Series| median(series.rounds.iter().map(|round| round[figure as usize]));
        let matching = self.0.iter().filter(|series| series.probe == probe);
        matching
            .map(|series| (of(series) / unit, series.setting))
            .collect()
    }

    pub fn median(&self, probe: Probe, figure: Figure) -> f64 {
        self.medians(probe, figure)[0].0
    }

    /// Sets `ours` against the best of `peers` in its best setting. A lone peer's default gets a row too, if it lost.
    pub fn row(&self, name: &str, figure: Figure, ours: Probe, peers: &[Probe]) {
        let all = peers.iter().flat_map(|peer| {
            let medians = self.medians(*peer, figure).into_iter();
            medians.map(move |(median, setting)| (median, [peer.0, peer.2, setting]))
        });
        let (best, words) = all
            .min_by(|left, right| left.0.total_cmp(&right.0))
            .unwrap();
        let ours = self.median(ours, figure);
        let note = Vec::from_iter(words.into_iter().filter(|word| !word.is_empty())).join(" ");
        println!("{name}\t{ours:.3}\t{best:.3}\t{:.2}\t{note}", best / ours);
        if let ([peer], [.., setting]) = (peers, words)
            && !setting.is_empty()
        {
            row(&format!("{name}-default"), ours, self.median(*peer, figure));
        }
    }
}
