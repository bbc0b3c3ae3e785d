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

/// A report of something that happened to an object. It is the core group's Event, under other field names.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#event-v1-events-k8s-io).
#[resource(api = "events.k8s.io/v1", plural = "events", namespaced, handle = EventsV1, feature = "events", upstream = "events/v1.Event")]
pub struct Event {
    /// Its name, labels, version and the rest of what every object has.
    #[k8s(tag = 1)] pub metadata: ObjectMeta,
    /// When it first happened, to the microsecond.
    #[k8s(tag = 2, omit_zero, required)] pub event_time: Option<MicroTime>,
    /// How often and how lately it recurred. A one-off event has none.
    #[k8s(tag = 3)] pub series: Option<Box<EventSeries>>,
    /// The controller that reported it, such as `acme.io/operator`. A new event must have it.
    #[k8s(tag = 4, omit_zero)] pub reporting_controller: Option<String>,
    /// Which copy of that controller, in up to 128 bytes. A new event must have it.
    #[k8s(tag = 5, omit_zero)] pub reporting_instance: Option<String>,
    /// What the reporter did or tried, in up to 128 bytes. A new event must have it.
    #[k8s(tag = 6, omit_zero)] pub action: Option<String>,
    /// One word for why, in up to 128 bytes. A new event must have it.
    #[k8s(tag = 7, omit_zero)] pub reason: Option<String>,
    /// What it is about.
    #[k8s(tag = 8)] pub regarding: Option<ObjectReference>,
    /// A second object that was involved.
    #[k8s(tag = 9)] pub related: Option<Box<ObjectReference>>,
    /// What happened, for people, in up to 1 kB.
    #[k8s(tag = 10, omit_zero)] pub note: Option<String>,
    /// `Normal` or `Warning`. A new event must have it.
    #[k8s(tag = 11, omit_zero)] pub type_: Option<String>,
    /// The `source` of an event that was written through the core group.
    #[k8s(tag = 12)] pub deprecated_source: Option<EventSource>,
    /// The `first_timestamp` of an event that was written through the core group.
    #[k8s(tag = 13, omit_zero)] pub deprecated_first_timestamp: Option<Time>,
    /// The `last_timestamp` of an event that was written through the core group.
    #[k8s(tag = 14, omit_zero)] pub deprecated_last_timestamp: Option<Time>,
    /// The `count` of an event that was written through the core group.
    #[k8s(tag = 15, omit_zero)] pub deprecated_count: Option<i32>,
}

/// A list of [`Event`].
pub type EventList = List<Event>;

/// The repeats of an event.
///
/// [API reference](https://kubernetes.io/docs/reference/generated/kubernetes-api/v1.36/#eventseries-v1-events-k8s-io).
#[resource(upstream = "events/v1.EventSeries")]
pub struct EventSeries {
    /// How often it has happened, as of the last update.
    #[k8s(tag = 1, required)] pub count: Option<i32>,
    /// When it last happened, as of the last update.
    #[k8s(tag = 2, omit_zero, required)] pub last_observed_time: Option<MicroTime>,
}

#[cfg(all(feature = "client", feature = "events"))]
#[operation]
impl EventsV1 {
    /// Lists the resources of this group version, with their verbs.
    #[operation(GET, "/apis/events.k8s.io/v1/", id = "getEventsV1APIResources", upstream)]
    pub fn get_api_resources(&self) -> APIResourceList;
}
