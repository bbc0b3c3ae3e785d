//! A manager's metrics, under controller-runtime's names and labels.

use super::managed::Observed;
use crate::Client;
use crate::controller::meters::Meters;
use crate::controller::{Counters, LeaderStatus};
use crate::deps::http::{Method, StatusCode, Uri};
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric};
use prometheus_client::metrics::MetricType;
use prometheus_client::metrics::counter::ConstCounter;
use prometheus_client::metrics::gauge::ConstGauge;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;
use tokio::time::Instant;

type Labels = Vec<(&'static str, String)>;
type Series = (Labels, Box<dyn EncodeMetric>);

pub(super) struct Metrics {
    pub client: Client,
    pub controllers: Vec<Observed>,
    /// With the name of the Lease.
    pub election: Option<(String, LeaderStatus)>,
    pub began: Instant,
}

/// A controller at one moment.
struct Reading {
    concurrency: usize,
    meters: Meters,
    counters: Counters,
    unfinished: Duration,
}

type Read = fn(&Reading) -> Box<dyn EncodeMetric>;

/// The name, which for a counter gets `_total`, the help, and the value.
#[rustfmt::skip]
const OF_EACH_CONTROLLER: [(&str, &str, Read); 14] = [
    ("controller_runtime_reconcile_errors", "Reconciles that failed", |it| Box::new(it.meters.errors.clone())),
    ("controller_runtime_terminal_reconcile_errors", "Reconciles that failed for good", |it| Box::new(it.meters.terminal_errors.clone())),
    ("controller_runtime_reconcile_panics", "Reconciles that panicked", |it| Box::new(it.meters.panics.clone())),
    ("controller_runtime_reconcile_timeouts", "Reconciles that ran out of time", |it| Box::new(it.meters.timeouts.clone())),
    ("controller_runtime_reconcile_time_seconds", "How long reconciles took", |it| Box::new(it.meters.reconcile_time.clone())),
    ("controller_runtime_max_concurrent_reconciles", "How many reconciles may run at once", |it| gauge(it.concurrency as f64)),
    ("controller_runtime_active_workers", "Reconciles that are running", |it| gauge(it.counters.running as f64)),
    ("workqueue_depth", "Objects that wait for their turn", |it| gauge(it.counters.queued as f64)),
    ("workqueue_adds", "Times that an object was queued", |it| Box::new(it.meters.adds.clone())),
    ("workqueue_retries", "Times that a failed object was set to be tried again", |it| Box::new(it.meters.retries.clone())),
    ("workqueue_queue_duration_seconds", "How long objects waited for their turn", |it| Box::new(it.meters.queue_duration.clone())),
    ("workqueue_work_duration_seconds", "How long their turns took", |it| Box::new(it.meters.work_duration.clone())),
    ("workqueue_unfinished_work_seconds", "The ages of the running reconciles together", |it| gauge(it.unfinished.as_secs_f64())),
    ("workqueue_longest_running_processor_seconds", "The age of the oldest running reconcile", |it| gauge(it.counters.longest_running.as_secs_f64())),
];

fn gauge(value: f64) -> Box<dyn EncodeMetric> {
    Box::new(ConstGauge::new(value))
}

fn counter(value: u64) -> Box<dyn EncodeMetric> {
    Box::new(ConstCounter::new(value))
}

fn write(
    encoder: &mut DescriptorEncoder<'_>,
    name: &str,
    help: &str,
    series: Vec<Series>,
) -> fmt::Result {
    let Some(kind): Option<MetricType> = series.first().map(|(_, value)| value.metric_type())
    else {
        return Ok(());
    };
    let mut family = encoder.encode_descriptor(name, help, None, kind)?;
    series
        .iter()
        .try_for_each(|(labels, value)| value.encode(family.encode_family(labels)?))
}

impl Collector for Metrics {
    fn encode(&self, mut encoder: DescriptorEncoder<'_>) -> fmt::Result {
        let readings = Vec::from_iter(self.controllers.iter().map(|it| (&it.name, read(it))));
        let results = readings
            .iter()
            .flat_map(|(name, it)| by_result(name, &it.meters));
        write(
            &mut encoder,
            "controller_runtime_reconcile",
            "Reconciles by their result",
            results.collect(),
        )?;
        for (metric, help, value) in OF_EACH_CONTROLLER {
            let of = |(name, reading): &(&String, Reading)| {
                let mut labels = vec![("controller", (*name).clone())];
                labels.extend(
                    metric
                        .starts_with("workqueue")
                        .then(|| ("name", (*name).clone())),
                );
                (labels, value(reading))
            };
            write(
                &mut encoder,
                metric,
                help,
                readings.iter().map(of).collect(),
            )?;
        }
        let leads = |(lease, status): &(String, LeaderStatus)| {
            (
                vec![("name", lease.clone())],
                gauge(status.is_leader().into()),
            )
        };
        write(
            &mut encoder,
            "leader_election_master_status",
            "1 while this replica leads",
            self.election.iter().map(leads).collect(),
        )?;
        write(
            &mut encoder,
            "rest_client_requests",
            "Requests to the API server",
            self.requests(),
        )?;
        write(
            &mut encoder,
            "k8s_api_cache_stale_seconds",
            "How long a cache has been out of date",
            self.staleness(),
        )
    }
}

fn read(controller: &Observed) -> Reading {
    let now = Instant::now();
    controller.handle.with_queue(|queue| Reading {
        concurrency: controller.concurrency,
        meters: queue.meters.clone(),
        counters: queue.counters(now),
        unfinished: queue.ages(now).iter().sum(),
    })
}

fn by_result(controller: &str, meters: &Meters) -> [Series; 4] {
    let counts = [
        ("error", meters.errors.get()),
        ("requeue", 0),
        ("requeue_after", meters.requeues.get()),
        ("success", meters.successes.get()),
    ];
    counts.map(|(result, count)| {
        (
            vec![
                ("controller", controller.to_owned()),
                ("result", result.to_owned()),
            ],
            counter(count),
        )
    })
}

impl Metrics {
    fn requests(&self) -> Vec<Series> {
        let server = self
            .client
            .config()
            .server()
            .parse::<Uri>()
            .unwrap_or_default();
        let host = server.authority().map_or("", |host| host.as_str());
        let of = |(method, status, count): (Method, Option<StatusCode>, u64)| {
            let code = status.as_ref().map_or("<error>", |status| status.as_str());
            (
                vec![
                    ("code", code.to_owned()),
                    ("host", host.to_owned()),
                    ("method", method.to_string()),
                ],
                counter(count),
            )
        };
        self.client.__requests().into_iter().map(of).collect()
    }

    /// Of several caches of one resource, the worst.
    fn staleness(&self) -> Vec<Series> {
        let mut ages = BTreeMap::<String, Duration>::new();
        for cache in self.controllers.iter().flat_map(|it| it.handle.caches()) {
            let health = cache.health().borrow().clone();
            let since = if health.is_synced {
                health.failing_since
            } else {
                Some(self.began)
            };
            let age = ages
                .entry(cache.selection().resource.to_string())
                .or_default();
            *age = since
                .map(|since| since.elapsed())
                .unwrap_or_default()
                .max(*age);
        }
        (ages
            .into_iter()
            .map(|(resource, age)| (vec![("resource", resource)], gauge(age.as_secs_f64()))))
        .collect()
    }
}

impl fmt::Debug for Metrics {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Metrics").finish_non_exhaustive()
    }
}
