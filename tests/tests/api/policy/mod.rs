//! What a client does around each request.

mod identification;
mod layers;
mod raw;
mod time;
mod visibility;
