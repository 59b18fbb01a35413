"""Placeholder."""


class Course:
    pass
