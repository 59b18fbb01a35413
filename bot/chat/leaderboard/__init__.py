"""/top: a league's tables, past and present, and its champions."""
