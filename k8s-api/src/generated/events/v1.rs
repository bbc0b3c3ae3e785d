// `k8s-specs declare` writes this file from specs/model. Do not edit it.

use crate::{List, MicroTime, Time, resource};
use crate::core::v1::{EventSource, ObjectReference};
use crate::meta::v1::ObjectMeta;

#[cfg(all(feature = "client", feature = "events"))]
use crate::operation;
#[cfg(all(feature = "client", feature = "events"))]
use crate::meta::v1::APIResourceList;

#[cfg(all(feature = "client", feature = "events"))]
crate::handle!(EventsV1, "events.k8s.io/v1");

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#event-v1-events-k8s-io).
#[resource(api = "events.k8s.io/v1", plural = "events", namespaced, handle = EventsV1, feature = "events", upstream = "events/v1.Event")]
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

/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#eventseries-v1-events-k8s-io).
#[resource(upstream = "events/v1.EventSeries")]
pub struct EventSeries {
    #[k8s(tag = 1, required)] pub count: Option<i32>,
    #[k8s(tag = 2, omit_zero, required)] pub last_observed_time: Option<MicroTime>,
}

#[cfg(all(feature = "client", feature = "events"))]
#[operation]
impl EventsV1 {
    #[operation(GET, "/apis/events.k8s.io/v1/", id = "getEventsV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
