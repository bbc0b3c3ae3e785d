//! Leader election, events, conditions, owners and waits.
