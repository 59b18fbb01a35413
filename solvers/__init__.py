"""Puzzle logic, with no input, output or sentences."""
