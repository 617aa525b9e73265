"""Measures c3gym for speed, fidelity to a reference engine, soundness and the fairness of its score."""
