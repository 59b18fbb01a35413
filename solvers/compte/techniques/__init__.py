"""Explains how a person would find a method, for hints, `why` and the coach."""

from solvers.compte.techniques.easiest_plan import technique_of
from solvers.compte.techniques.plans import Technique

__all__ = ["Technique", "technique_of"]
