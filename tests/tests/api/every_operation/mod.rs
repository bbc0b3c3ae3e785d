//! Every operation's real method, against upstream's OpenAPI documents themselves.

mod builders;
mod corrections;
mod documents;
mod methods;
mod names;
mod requests;
