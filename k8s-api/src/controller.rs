//! Controllers, leader election and events.
