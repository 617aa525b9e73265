"""Measures c3gym against a reference engine: its results, and its speed."""
