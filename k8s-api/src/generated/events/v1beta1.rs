// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, MicroTime, Time, resource};
use crate::core::v1::{EventSource, ObjectReference};
use crate::meta::v1::ObjectMeta;

/// A type of `events.k8s.io/v1beta1`.
#[resource(api = "events.k8s.io/v1beta1", plural = "events", namespaced, upstream = "events/v1beta1.Event")]
pub struct Event {
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    #[k8s(tag = 2, omit_zero, required)] pub event_time: Option<MicroTime>,
    #[k8s(tag = 3)] pub series: Option<Box<EventSeries>>,
    #[k8s(tag = 4, omit_zero)] pub reporting_controller: Option<String>,
    #[k8s(tag = 5, omit_zero)] pub reporting_instance: Option<String>,
    #[k8s(tag = 6, omit_zero)] pub action: Option<String>,
    #[k8s(tag = 7, omit_zero)] pub reason: Option<String>,
    #[k8s(tag = 8)] pub regarding: Option<ObjectReference>,
    #[k8s(tag = 9)] pub related: Option<Box<ObjectReference>>,
    #[k8s(tag = 10, omit_zero)] pub note: Option<String>,
    #[k8s(tag = 11, omit_zero)] pub type_: Option<String>,
    #[k8s(tag = 12)] pub deprecated_source: Option<EventSource>,
    #[k8s(tag = 13, omit_zero)] pub deprecated_first_timestamp: Option<Time>,
    #[k8s(tag = 14, omit_zero)] pub deprecated_last_timestamp: Option<Time>,
    #[k8s(tag = 15, omit_zero)] pub deprecated_count: Option<i32>,
}

/// A list of [`Event`].
pub type EventList = List<Event>;

/// A type of `events.k8s.io/v1beta1`.
#[resource(upstream = "events/v1beta1.EventSeries")]
pub struct EventSeries {
    #[k8s(tag = 1, required)] pub count: Option<i32>,
    #[k8s(tag = 2, omit_zero, required)] pub last_observed_time: Option<MicroTime>,
}
