"""Prices the words that a reading skips. Skipping is dear wherever they could be part of a step."""

from solvers.compte.answers.costs import (
    DOUBT,
    GUESS,
    PLANNED,
    STRAY,
    UNREAD_NUMBER,
    UNREAD_OPERATION,
)
from solvers.compte.answers.grammar.clauses import Role
from solvers.compte.answers.grammar.parsed_text import ParsedText
from solvers.compte.answers.grammar.skippable import (
    NumberUse,
    ResultUse,
    Separation,
    SignUse,
    Skippable,
    Use,
)
from solvers.compte.answers.scoring.reading import Reading, Unread

_FIXED_PRICES = {
    Use.TALK: 0,
    Use.BRACKETED_NUMBER: DOUBT,
    Use.OPERATION: UNREAD_OPERATION,
    Use.ARITHMETIC: STRAY,
}


class SkipScorer:
    def __init__(self, text: ParsedText) -> None:
        self._text = text

    def successors(
        self, reading: Reading, place: int, may_stray: bool
    ) -> list[tuple[int, Reading]]:
        """Return each reading that skips what starts here, with the place that it reaches.

        Words cost as much as their dearest meaning. Arithmetic is skipped only if `may_stray`.
        """
        found = []
        for skip in self._text.skips(place):
            price, item = -1, skip.meanings[0]
            for meaning in skip.meanings:
                if (its_price := self._price(reading, meaning)) > price:
                    price, item = its_price, meaning
            if price < UNREAD_OPERATION:
                found.append((skip.end, reading.skipping(skip.separation, item.cost + price)))
            elif price < STRAY or may_stray:
                unread = Unread(item, len(reading.steps), price >= STRAY)
                # Before any step, a verb may well belong to a plan.
                price = price if unread.is_stray or reading.steps else PLANNED
                found.append(
                    (skip.end, reading.skipping(Separation.TALK, item.cost + price, unread))
                )
        return found

    def _price(self, reading: Reading, item: Skippable) -> int:
        use = item.use
        if isinstance(use, Use):
            return _FIXED_PRICES[use] if use in _FIXED_PRICES else _price_of_word(reading, use)
        if isinstance(use, SignUse):
            return self._price_of_sign(reading, item, use)
        if isinstance(use, ResultUse):
            return _price_of_equals(reading, use)
        return _price_of_article(reading, use)

    def _price_of_sign(self, reading: Reading, sign: Skippable, use: SignUse) -> int:
        """Price a sign. It is punctuation in talk, and may be where it stands between two steps."""
        follows_a_number = reading.gap is Separation.NONE and not use.follows_a_colon
        if not (use.has_an_operand or follows_a_number):
            return 0
        cues = self._text.cues(sign.start, sign.end)
        if not use.is_spaced:
            is_a_dash = sign.op == "-" and not follows_a_number and cues.precedes_a_word
            return GUESS + DOUBT if is_a_dash else STRAY
        if cues.precedes_a_step:
            if follows_a_number and reading.awaits_a_result:
                return STRAY
            return PLANNED if sign.op == "+" and reading.steps else 2 * DOUBT
        if use.has_an_operand:
            clauses = self._text.clauses(sign.end)
            is_talk = any(clause.role in (Role.QUANTITY, Role.DISTANCE) for clause in clauses)
            price = DOUBT if is_talk else GUESS + DOUBT
            return price if sign.op == "-" and (is_talk or reading.steps or sign.start) else STRAY
        is_finished = reading.open_step and not reading.awaits_a_result
        is_a_kiss = use.is_the_letter_x and reading.open_step
        return 0 if sign.op == "-" or (sign.op != "+" and (is_finished or is_a_kiss)) else STRAY


def _price_of_word(reading: Reading, use: Use) -> int:
    """Price a word that matters only next to a number or a step."""
    follows_a_number = reading.gap is Separation.NONE
    if use is Use.UNIT:  # It shows that the number before it was talk.
        return GUESS * follows_a_number
    if use is Use.ARITHMETIC_AFTER_A_NUMBER:
        return STRAY * follows_a_number
    if use is Use.OPERATOR_BEFORE_ONE_WORD:
        return UNREAD_OPERATION * (follows_a_number or reading.open_step is not None)
    # The final particle of `times 9, and the 1 on top` shows that the 1 is no factor.
    is_a_factor = reading.awaits_a_result and reading.verb and reading.verb.op in "*/"
    return UNREAD_OPERATION * bool(is_a_factor and follows_a_number)


def _price_of_equals(reading: Reading, use: ResultUse) -> int:
    """Price an `=`. A result cannot be ignored where it stands right after its step."""
    if use.is_a_symbol:
        return STRAY if reading.open_step else 0
    is_close = reading.gap <= (Separation.PAUSE if use.result_is_one_number else Separation.NONE)
    return STRAY if is_close and reading.awaits_a_result else 0


def _price_of_article(reading: Reading, use: NumberUse) -> int:
    """Price `one` or `un`. Where it introduces no noun and such a tile is left, it is that tile."""
    if not any(value in reading.pool.available for value in use.values):
        return 0
    return UNREAD_NUMBER * (use.is_listed or (use.is_added and bool(reading.steps)))
