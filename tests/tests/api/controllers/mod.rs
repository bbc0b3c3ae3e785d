//! Caches and controllers.
