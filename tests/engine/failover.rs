//! The coordinator moves to another broker.
