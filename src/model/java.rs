//! The orders in which Java compares strings and iterates hash maps. Kafka breaks ties by them.
