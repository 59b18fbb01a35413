"""Events in, replies out, and nothing else."""
