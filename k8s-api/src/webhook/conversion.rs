//! Answers a ConversionReview.

use super::Denied;
use crate::apiextensions::v1::{ConversionResponse, ConversionReview};
use crate::json;
use crate::meta::ApiResource;
use crate::meta::v1::{ObjectMeta, Status};
use crate::{Error, ErrorKind, RawJson, Resource, resource};
use k8s_runtime::__private::json_patch;
use k8s_runtime::error::panic::confined;

type Step = Box<dyn Fn(&RawJson) -> Result<RawJson, Denied> + Send + Sync>;

pub(super) struct Converter {
    pub other: ApiResource,
    pub stored: ApiResource,
    to_stored: Step,
    from_stored: Step,
}

impl Converter {
    pub fn new<Other: Resource, Stored: Resource>(
        to_stored: impl Fn(Other) -> Result<Stored, Denied> + Send + Sync + 'static,
        from_stored: impl Fn(Stored) -> Result<Other, Denied> + Send + Sync + 'static,
    ) -> Self {
        Self {
            other: ApiResource::of::<Other>(),
            stored: ApiResource::of::<Stored>(),
            to_stored: step(to_stored),
            from_stored: step(from_stored),
        }
    }
}

fn step<From: Resource, To: Resource>(
    convert: impl Fn(From) -> Result<To, Denied> + Send + Sync + 'static,
) -> Step {
    Box::new(move |raw| {
        let source: From = raw.decode()?;
        let metadata = source.metadata().clone();
        let mut converted = convert(source)?;
        if *converted.metadata() == ObjectMeta::default() {
            *converted.metadata_mut() = metadata;
        }
        Ok(RawJson::encode(&converted)?)
    })
}

/// Checks that `object` is the same after it has been converted `there` and `back`, as a server would have it done.
///
/// Try each direction, with every field set.
///
/// # Errors
///
/// If a function refuses the object, or the object comes back changed. The error names the fields.
pub fn check_round_trip<A: Resource, B: Resource>(
    object: &A,
    there: impl Fn(A) -> Result<B, Denied> + Send + Sync + 'static,
    back: impl Fn(B) -> Result<A, Denied> + Send + Sync + 'static,
) -> Result<(), Error> {
    let fails = |why: String| {
        Error::new(
            ErrorKind::InvalidRequest,
            format!("a round trip through {} {why}", B::API_VERSION),
        )
    };
    let before = RawJson::encode(object)?;
    let after = step(there)(&before).and_then(|other| step(back)(&other));
    let after = after.map_err(|denied| fails(format!("is refused: {denied}")))?;
    let changes = json_patch::operations(before.as_str(), before.as_str(), after.as_str())?;
    let paths = Vec::from_iter(changes.into_iter().map(|change| change.path));
    paths
        .is_empty()
        .then_some(())
        .ok_or_else(|| fails(format!("changes {}", paths.join(", "))))
}

#[resource]
struct Header {
    api_version: String,
    kind: String,
}

fn convert(converters: &[Converter], object: RawJson, wanted: &str) -> Result<RawJson, Denied> {
    let Header {
        api_version, kind, ..
    } = object.decode()?;
    if api_version == wanted {
        return Ok(object);
    }
    // None for the stored version, which needs no step.
    let converter_of = |version: &str| {
        let mut of_kind = converters.iter().filter(|it| it.other.kind() == kind);
        match of_kind.clone().find(|it| it.other.api_version() == version) {
            None if !of_kind.any(|it| it.stored.api_version() == version) => Err(Denied::new(
                format!("there is no conversion for {kind} of {version}"),
            )),
            found => Ok(found),
        }
    };
    let steps = [
        converter_of(&api_version)?.map(|it| &it.to_stored),
        converter_of(wanted)?.map(|it| &it.from_stored),
    ];
    steps
        .into_iter()
        .flatten()
        .try_fold(object, |object, step| step(&object))
}

/// None if `body` is no review.
pub(super) fn answer(converters: &[Converter], body: &[u8]) -> Option<String> {
    let request = json::from_slice::<ConversionReview>(body).ok()?.request?;
    let (uid, wanted) = (request.uid?, request.desired_api_version?);
    let objects = request.objects.into_iter().flatten();
    let convert_all = || {
        objects
            .map(|object| convert(converters, object, &wanted))
            .collect()
    };
    let converted: Result<Vec<RawJson>, Denied> = confined(&"the conversion", convert_all)
        .unwrap_or_else(|_| {
            tracing::error!(target: "k8s_api", "a conversion panicked, and its request fails");
            Err(Denied::new("the conversion panicked"))
        });
    let response = ConversionResponse::default().with_uid(uid);
    let response = match converted {
        Ok(objects) => response
            .with_converted_objects(objects)
            .with_result(Status::default().with_status("Success")),
        Err(denied) => response.with_result(
            Status::default()
                .with_status("Failure")
                .with_message(denied.to_string()),
        ),
    };
    json::to_string(&ConversionReview::default().with_response(response)).ok()
}
