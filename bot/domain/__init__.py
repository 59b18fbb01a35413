"""The rules of play, for any front end.

Each operation takes an `Actor` and typed arguments, and returns data or raises a `RefusedError`.
Those that the scheduler runs take `Services` instead of an actor.
"""
