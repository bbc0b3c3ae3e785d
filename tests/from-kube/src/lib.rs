#![doc = include_str!("../../../docs/from-kube.md")]
#![cfg(any(test, doctest))]

mod embedding;
mod operator;
mod server;
mod shapes;
