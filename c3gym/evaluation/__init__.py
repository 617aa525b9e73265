"""Compares governors on the same held-out maps."""
