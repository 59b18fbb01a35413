"""Solver work in worker processes, under a time cap."""
