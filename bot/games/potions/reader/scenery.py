"""Judging from its words alone whether a passage that was not read is a clue or scenery."""

from enum import Enum, auto
from itertools import pairwise

from bot.games.potions.reader.tokens import Tokens, kinds, values

_CONTENTS = {"DRINK", "WAY", "HARMLESS"}
_PLACES = {"ORDINAL", "ENDS", "MIDDLE", "PARITY", "EXTREME", "FIGURE"}
_RELATIONS = {
    *("SIDE_OF", "ITS_SIDE", "WHOSE_SIDE", "FROM_SIDE", "NEXT_TO", "FLANKED", "BOTH_SIDES_OF"),
    *("BETWEEN", "ONE_SIDE", "PLACES_APART", "COMPARED", "ALIKE", "EQUALS", "BY_SIZE", "REFUSED"),
}
_TELLING = _CONTENTS | _PLACES | _RELATIONS  # the kinds of token that clues are made of
_DENIALS = {"NOT", "NOR", "NOT_ALL", "NOT_BOTH"}
_MINOR = {"NUMBER", "BOTTLE", "POTION", "MAGIC", "THROUGH_FIRE", "REST", "HEIGHTS", "BOUND"}


class Look(Enum):
    CLUE = auto()
    EITHER = auto()
    SCENERY = auto()


def look_of(tokens: Tokens, is_a_question: bool, may_be_a_heading: bool) -> Look:
    said = kinds(tokens)
    present, unknown = set(said), said.count("UNKNOWN")
    has_potions = "POTION" in present or "MAGIC" in present
    has_contents = has_potions or bool(present & _CONTENTS)
    has_a_place, has_a_relation = bool(present & _PLACES), bool(present & _RELATIONS)
    signs = has_contents + has_a_place + has_a_relation
    telling = sum(each in _TELLING for each in said)
    asks = is_a_question or "QUESTION" in present
    if "CAVEAT" in present:
        return Look.CLUE
    if asks and has_a_place and not (has_contents or has_a_relation or present & _DENIALS):
        return Look.EITHER  # `What is in bottle 3?`
    if _names_a_bottle(said) and not (may_be_a_heading and telling == 1):  # `Exercise no. 2`
        return Look.CLUE
    if asks and not (has_a_place or has_a_relation):
        return Look.SCENERY
    if _bare_directions(tokens) == ["left"]:
        return Look.SCENERY  # `Reading from the left`.
    if not signs or (present & _TELLING == {"REFUSED"} and not has_potions):
        is_a_bare_denial = (present & _DENIALS and not unknown) or "NOR" in present
        may_name_a_bottle = {"NUMBER", "BOTTLE"} <= present or said[:1] == ("NUMBER",)
        may_repeat_a_clue = "LIKEWISE" in said[-2:]  # `The next is too`.
        is_in_doubt = is_a_bare_denial or may_name_a_bottle or may_repeat_a_clue
        return Look.EITHER if is_in_doubt else Look.SCENERY
    is_dense = unknown <= telling + has_potions
    if is_a_question or not telling:
        return Look.EITHER
    if may_be_a_heading and telling == 1 and unknown:
        return Look.SCENERY if "FIGURE" in present else Look.EITHER
    return Look.CLUE if not unknown or (signs > 1 and is_dense) else Look.EITHER


def _bare_directions(tokens: Tokens) -> list[str]:
    """Return the sides that these words count from, if they say nothing else."""
    is_bare = set(kinds(tokens)) <= {"FROM_SIDE", "COMMA", "AND", "UNKNOWN"}
    return values(tokens, "FROM_SIDE") if is_bare else []


def _names_a_bottle(said: tuple[str, ...]) -> bool:
    pairs = set(pairwise(said))
    return not pairs.isdisjoint({("BOTTLE", "FIGURE"), ("ORDINAL", "BOTTLE"), ("FIGURE", "IS")})


def could_change_the_rest(tokens: Tokens) -> bool:
    """Return whether, left unread, these words may alter what the rest of their sentence means.

    That is so of `if bottle 1 is wine`, `or bottle 2`, and `counting from the right`.
    """
    present = set(kinds(tokens))
    is_about_the_shelf = present & _TELLING - {"REFUSED"}
    from_the_right = "right" in _bare_directions(tokens)
    is_a_bare_denial = present - {"COMMA", "AND", "IS", "IT"} in ({"NOT"}, {"REFUSED"})
    # After a comma, an `or` in the middle of a clause belongs to that clause.
    said = [each for each in kinds(tokens) if each != "UNKNOWN"]
    is_an_alternative = "OR" in present and (said[0] != "COMMA" or said[1] == "OR")
    is_a_condition = (present & {"IF", "REFUSED"} or is_an_alternative) and is_about_the_shelf
    return bool(is_a_condition or from_the_right or is_a_bare_denial or "CAVEAT" in present)


def may_matter_in_a_preamble(tokens: Tokens) -> bool:
    """Return whether these words may place a content, count one, or alter the other clues."""
    present = set(kinds(tokens))
    has_a_place = present & (_PLACES | _RELATIONS) - {"FIGURE"} or _names_a_bottle(kinds(tokens))
    is_counted = "DRINK" in present and present & {"NUMBER", "FIGURE"}
    is_placed = present & _CONTENTS and has_a_place
    alters_the_clues = "CAVEAT" in present or "right" in values(tokens, "FROM_SIDE")
    return bool(is_placed or is_counted or alters_the_clues)


def weight(tokens: Tokens) -> float:
    """Return how much would be lost by leaving these tokens unread, in telling tokens."""
    said = kinds(tokens)
    major = _TELLING | (set() if "UNKNOWN" in said else _DENIALS)
    return sum(1 if each in major else 0.4 if each in _MINOR else 0 for each in said)
