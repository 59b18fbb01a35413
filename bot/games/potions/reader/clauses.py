"""From one parse of a clause to its statements: a part of the setting, or clues."""

from collections.abc import Callable
from itertools import groupby, pairwise
from typing import NamedTuple

from bot.games.potions.reader import holdings, relations, settings, sides
from bot.games.potions.reader.claims import Clause, Remark, Setting, Statement, doubt_if
from bot.games.potions.reader.noun_rules import Nouns
from bot.games.potions.reader.nouns import (
    Contents,
    Group,
    Noun,
    UnreadableError,
    as_token,
    bottle_count,
)
from bot.games.potions.reader.parser import Tree
from bot.games.potions.reader.tokens import SEVERAL, Token, Tokens, kinds, values
from bot.games.potions.reader.topics import Topic, continues, is_many_bottles
from solvers.potions import Clue, Riddle
from solvers.potions.clues import AboutContents

_PAUSES = ("COMMA", "OPEN", "CLOSE", "DASH")
_ASIDE = {"UNSAID", "NOT", "IT", "IS", "ARE", "SOME", "ONE", "BOTTLE", "QUESTION", "ALWAYS"}
_OF_THE_STOCK: dict[str, Callable[[Clause, Topic, bool], list[Statement]]] = {
    each.__name__: each
    for each in (
        *(settings.stock, settings.stock_in_turn),
        *(settings.stock_after_name, settings.the_rest),
    )
}
_MEANINGS: dict[str, Callable[[Clause], list[Statement]]] = {
    each.__name__: each
    for each in (
        *(settings.all_sizes, settings.size, settings.shelf_size),
        *(holdings.counted, holdings.holds, holdings.only_in),
        *(holdings.alike, holdings.like_a_neighbour, holdings.shared_out),
        *(sides.side_of, sides.has_to_its_side, sides.places_away),
        *(relations.next_to, relations.has_next_to_it, relations.flanked, relations.both_sides_of),
        *(relations.gap, relations.between, relations.compared, relations.peak),
        *(relations.together, relations.distance, relations.between_two),
    )
}


class ReadClause(NamedTuple):
    statements: list[Statement]
    topic: Topic  # what the next clause may refer to
    refers: bool = False  # whether a noun of it comes from the clause before


def read_clause(
    tree: Tree, tokens: Tokens, shelf: Riddle, topic: Topic, is_first: bool, has_unknown: bool
) -> ReadClause:
    """Return a clause's meaning, or raise UnreadableError. Its first token is UNSAID."""
    opening = next(
        (each for each in tokens[1:] if each.kind not in ("OPEN", "IMMEDIATELY")), tokens[0]
    )
    referred: dict[str, Noun] = {}

    def refer(pronoun: Token) -> Noun:
        referred[pronoun.kind] = topic.referent(pronoun, opening, is_first)
        return referred[pronoun.kind]

    nouns = Nouns(tokens, shelf, refer)
    words = _words(tokens) | ({"UNKNOWN"} if has_unknown else set())
    clause = Clause(tree.rule, nouns.parts(tree), words, shelf)
    if has_unknown and nouns.lists_number_words and not clause.has("BOTTLE"):
        raise UnreadableError  # `Three stop your heart, two are wine` names no bottles.
    if _says_only_what_may_be(clause) or _denies_of_one_of_several(clause, tokens):
        raise UnreadableError
    if "UNSAID" in referred:
        _require_a_clause_of_its_own(clause, topic, opening)
    remarks = doubt_if(nouns.is_doubtful or any(map(topic.is_open_to_doubt, referred.values())))
    if clause.rule in _OF_THE_STOCK or clause.rule == "shelf_size":
        if referred or (topic.subject and continues(opening) and not clause.numbers):
            raise UnreadableError
        found = _of_the_stock(clause, topic, is_first)
        given = (each for each in found if isinstance(each, Setting))
        names = (each.value if each.name == "half" else each.name for each in given)
        return ReadClause(found, topic.after_stock(*names))
    if clause.rule == "likewise":
        clause, remarks = _like_the_last(clause, topic, bool(referred)), [Remark.GUESS]
    elif _lines_up_the_stock(clause, topic):
        raise UnreadableError
    found = [*(Setting(*each) for each in nouns.sizes_given), *_meaning(clause), *remarks]
    return ReadClause(found, _topic_after(clause, found, topic, is_first), bool(referred))


def _says_only_what_may_be(clause: Clause) -> bool:
    """Return whether it is like `3 may be wine`, which rules nothing out.

    `Only 3 may be wine` does, as do `3 may not be` and `3 may be wine or poison`.
    """
    return clause.has("MAY") and not (clause.denies or clause.has("BOUND", "NOT_ALL", "OR"))


def _denies_of_one_of_several(clause: Clause, tokens: Tokens) -> bool:
    """Return whether it is like `one of the ends is not wine`, which leaves the other open."""
    opening, is_denied = tokens[1], None in values(tokens[2:], "NOT")  # `Never` is of them all.
    is_indefinite = opening.kind in ("ONE", "SOME") or opening[:2] == ("ENDS", "any")
    if not (is_indefinite and is_denied and clause.nouns):
        return False
    return bottle_count(clause.nouns[0], clause.shelf) > 1


def _lines_up_the_stock(clause: Clause, topic: Topic) -> bool:
    """Return whether it is the end of `three poisons and two wines stand in a row`."""
    is_counted = clause.has("IN_A_ROW") and clause.has("NUMBER", "FIGURE") and not clause.denies
    return (
        clause.rule == "together"
        and is_counted
        and clause.stuffs[0].contents[0] not in topic.stocked
    )


def _of_the_stock(clause: Clause, topic: Topic, is_first: bool) -> list[Statement]:
    if clause.has("NOT_ALL", "NOT_BOTH", "IMMEDIATELY") and not clause.numbers:
        raise UnreadableError
    if clause.rule in _OF_THE_STOCK:
        return _OF_THE_STOCK[clause.rule](clause, topic, is_first)
    return _MEANINGS[clause.rule](clause)


def _words(tokens: Tokens) -> frozenset[str]:
    """Return the kinds of a clause's tokens, or raise if it is not clear what they deny."""
    said = ["NOT" if (each.kind, each.value) == ("EQUALS", False) else each.kind for each in tokens]
    if "NOT" in said:
        denied = tokens[said.index("NOT") :]
        # Two denials may cancel out or only insist, and `not every` is weaker than either.
        is_weakened = SEVERAL in values(denied, "EVERY", "BOTH")
        # In `don't drink the fifth, it is poison`, the pronoun opens a clause that is not denied.
        is_left_behind = ("COMMA", "IT") in pairwise(kinds(denied))
        if said.count("NOT") > 1 or said[1] == "NOR" or is_weakened or is_left_behind:
            raise UnreadableError
    if "NOT_BOTH" in said and set(said[said.index("NOT_BOTH") + 1 :]) - set(_PAUSES):
        raise UnreadableError
    for _, run in groupby(said, _PAUSES.__contains__):
        between_pauses = set(run)
        if "NOT" in between_pauses and between_pauses <= _ASIDE:  # `3 is poison (don't drink it)`
            raise UnreadableError
    return frozenset(said)


def _meaning(clause: Clause) -> list[Statement]:
    """Return what a clause states, unless it uses `or`, `not all` or `only` unclearly."""
    if "EQUALS" in clause.kinds:  # The sign is its verb, and says for itself whether they differ.
        clause = clause.denied(False)
    first = clause.parts[0]
    if first.kind == "CONTENTS" and ("EVERY" in clause.kinds or clause.has("BOTH")):
        every = first.value._replace(amount=first.value.amount or "every")  # `Wines are all...`
        clause = clause._replace(parts=(as_token(every), *clause.parts[1:]))
    if clause.rule != "holds":
        # `Poison or wine` can be denied of anything, but affirmed only of a bottle or a neighbour.
        is_either = not clause.denies and any(stuff.is_either for stuff in clause.stuffs)
        is_of_a_neighbour = clause.rule in ("has_to_its_side", "flanked")
        if (is_either and not is_of_a_neighbour) or clause.has("NOT_ALL", "NOT_BOTH"):
            raise UnreadableError
    is_only = "BOUND" in clause.kinds and not clause.numbers
    if is_only and (clause.denies or (clause.bound != "exactly" and clause.rule != "only_in")):
        raise UnreadableError
    found = _MEANINGS[clause.rule](clause)
    if not all(each.makes_sense() for each in found if isinstance(each, AboutContents)):
        raise UnreadableError
    return found


def _require_a_clause_of_its_own(clause: Clause, topic: Topic, opening: Token) -> None:
    """Raise if a lone content, which would take the last subject, may be the end of a list.

    `1 and 7 hold poison and wine` gives one to each, and `one poison` may be the stock. A lone
    bottle may be an exception, as in `all the odd ones but the last`.
    """
    if clause.has("ITS_SIDE") and topic.has_placed_a_drink:
        raise UnreadableError  # `Wine is in 2, and the next one is poison` is not of every wine.
    if clause.rule == "size" and (clause.has("LIKEWISE") or not clause.has("IS")):
        raise UnreadableError  # `The largest is poison, as is the first` gives no size.
    if clause.rule != "holds" or opening.value == SEVERAL or clause.has("IS", "ARE"):
        return
    if clause.kinds[0] != "BOTTLES":
        if not clause.denies and topic.last and not topic.last.denies:
            raise UnreadableError
        return
    is_shared_out = is_many_bottles(clause.nouns[0]) or clause.stuffs[0].amount == "one"
    if topic.may_run_on or (is_shared_out and not clause.denies):
        raise UnreadableError


def _like_the_last(clause: Clause, topic: Topic, is_a_pronoun: bool) -> Clause:
    """Return the last clause with another subject, for `so is bottle 3` or `nor is the wine`."""
    last, (subject,) = topic.last, clause.parts
    if not last or is_a_pronoun or subject.kind not in last.kinds:
        raise UnreadableError
    if subject.kind == "CONTENTS" and not isinstance(last.nouns[0], Contents):
        raise UnreadableError
    has_a_verb = clause.has("IS", "ARE", "LIKEWISE")
    if not (clause.has("LIKEWISE") or (clause.denies and has_a_verb)):
        raise UnreadableError
    place = last.kinds.index(subject.kind)
    again = last._replace(parts=(*last.parts[:place], subject, *last.parts[place + 1 :]))
    return again.denied(clause.denies or last.denies)


def _topic_after(clause: Clause, found: list[Statement], topic: Topic, is_first: bool) -> Topic:
    if any(isinstance(each, Clue) for each in found):
        return topic.after(clause, is_first)
    if clause.rule != "size":
        return topic.forgotten()
    named = Group(tuple(each.value for each in found if isinstance(each, Setting)))
    return topic.after(clause._replace(parts=(as_token(named),)), is_first)._replace(last=None)
