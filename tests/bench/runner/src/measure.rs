//! Clocks, the heap, and the rows that are printed.

use std::process::{Command, Stdio};
use std::time::Instant;

pub const ROUNDS: usize = 7;

fn cpu_seconds_of(who: libc::c_int) -> f64 {
    // SAFETY: `rusage` is plain numbers, and `getrusage` only writes to it.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        assert_eq!(libc::getrusage(who, &mut usage), 0);
        usage
    };
    [usage.ru_utime, usage.ru_stime]
        .iter()
        .map(|time| time.tv_sec as f64 + time.tv_usec as f64 / 1e6)
        .sum()
}

/// User and system time of all this process's threads.
pub fn cpu_seconds() -> f64 {
    cpu_seconds_of(libc::RUSAGE_SELF)
}

pub fn cpu_seconds_of_children() -> f64 {
    cpu_seconds_of(libc::RUSAGE_CHILDREN)
}

/// Bytes in use by glibc's count, which includes its headers and rounding.
pub fn live_heap() -> usize {
    // SAFETY: it takes nothing and returns plain numbers.
    let info = unsafe { libc::mallinfo2() };
    info.uordblks + info.hblkhd
}

/// The most memory that this process has had resident. `getrusage` would count its parent's too.
pub fn peak_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let (_, rest) = status.split_once("VmHWM:").unwrap();
    rest.split_whitespace()
        .next()
        .unwrap()
        .parse::<f64>()
        .unwrap()
        * 1024.0
        / 1e6
}

/// What a [`Meter`] prints after its count, in this order.
#[derive(Clone, Copy)]
pub enum Figure {
    Cpu,
    /// Live bytes.
    Heap,
    /// The rise in peak resident bytes.
    Peak,
    Wall,
}

pub struct Meter {
    peak_megabytes: f64,
    heap: usize,
    cpu_seconds: f64,
    began: Instant,
}

impl Meter {
    pub fn start() -> Self {
        Self {
            peak_megabytes: peak_megabytes(),
            heap: live_heap(),
            cpu_seconds: cpu_seconds(),
            began: Instant::now(),
        }
    }

    pub fn print(self, count: usize) {
        let (cpu, wall) = (cpu_seconds() - self.cpu_seconds, self.began.elapsed());
        let heap = live_heap().saturating_sub(self.heap);
        let peak = (peak_megabytes() - self.peak_megabytes) * 1e6;
        println!("{count} {cpu} {heap} {peak} {}", wall.as_secs_f64());
    }
}

/// Runs a probe, which prints how many things it read and then its figures.
pub fn all_figures_of(mut probe: Command, count: usize) -> Vec<f64> {
    let output = probe.stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{probe:?} failed");
    figures_in(&String::from_utf8(output.stdout).unwrap(), count)
}

pub fn figures_of<const N: usize>(probe: Command, count: usize) -> [f64; N] {
    *all_figures_of(probe, count).first_chunk().unwrap()
}

pub fn figures_in(line: &str, count: usize) -> Vec<f64> {
    let mut numbers = line
        .split_whitespace()
        .map(|number| number.parse().unwrap());
    assert_eq!(
        numbers.next(),
        Some(count as f64),
        "a probe read the wrong number"
    );
    numbers.collect()
}

/// Runs the contenders in turn, several times, and gives each one's results.
pub fn in_turn<T>(contenders: &[&dyn Fn() -> T]) -> Vec<Vec<T>> {
    let mut results: Vec<Vec<T>> = contenders.iter().map(|_| Vec::new()).collect();
    for _ in 0..ROUNDS {
        for (contender, results) in contenders.iter().zip(&mut results) {
            results.push(contender());
        }
    }
    results
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn row(name: &str, ours: f64, peer: f64) {
    println!("{name}\t{ours:.3}\t{peer:.3}\t{:.2}", peer / ours);
}
