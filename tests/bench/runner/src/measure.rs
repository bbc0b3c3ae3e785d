//! Clocks, the heap, and the rows that are printed.

use std::process::{Command, Stdio};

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

/// Runs a probe, which prints how many things it read and then its figures.
pub fn figures_of<const N: usize>(mut probe: Command, count: usize) -> [f64; N] {
    let output = probe.stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{probe:?} failed");
    figures_in(&String::from_utf8(output.stdout).unwrap(), count)
}

/// The first figures of a probe's line.
pub fn figures_in<const N: usize>(line: &str, count: usize) -> [f64; N] {
    let numbers: Vec<f64> = line
        .split_whitespace()
        .map(|number| number.parse().unwrap())
        .collect();
    assert_eq!(numbers[0], count as f64, "a probe read the wrong number");
    std::array::from_fn(|position| numbers[position + 1])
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
