"""Tries advice on real clients. See docs/conformance.md."""
