"""How fast the numbers solver is. Run `python -m benchmarks.compte --help`."""
