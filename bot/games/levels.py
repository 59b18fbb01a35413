"""The words for the levels."""

from solvers.levels import Level

LEVEL_WORDS: dict[str, Level] = {
    "easy": "easy",
    "facile": "easy",
    "medium": "medium",
    "moyen": "medium",
    "moyenne": "medium",
    "hard": "hard",
    "difficile": "hard",
}
