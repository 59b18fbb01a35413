"""/stats: a player's record at the dailies and, in private, at everything else."""
