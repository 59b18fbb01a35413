"""Noticing which language someone writes in, so that they are answered in it."""

from functools import cache

from bot.chat.context import Context
from bot.chat.free_text import plain_requests
from bot.chat.game import Claim
from bot.chat.messages import MAX_MESSAGE_LENGTH
from bot.domain import preferences
from bot.text.languages import FALLBACK, LANGUAGES
from bot.text.vocabulary import words_in

_LEAD_NEEDED, _LEAD_NEEDED_IN_A_MOVE = 2, 4  # in words
_STRANGERS_REMEMBERED = 1000


async def follow(context: Context) -> None:
    """Switch to the language of a sentence that was typed in private."""
    actor, of_strangers = context.actor, context.services.languages_of_strangers
    noticed = of_strangers.pop(actor.key, None)
    if language := _language_of_private_talk(context) or noticed:
        await preferences.note_written_language(actor, language)
        if not actor.known_player:  # Nothing is stored about someone who has never played.
            of_strangers[actor.key] = language
    if len(of_strangers) > _STRANGERS_REMEMBERED:
        del of_strangers[next(iter(of_strangers))]


def _language_of_private_talk(context: Context) -> str | None:
    """Return the language of what was typed in private, if it is clear."""
    request, games = context.request, context.services.games.values()
    if request.pressed or context.in_group or request.text.startswith("/"):
        return None
    text = request.text[:MAX_MESSAGE_LENGTH]
    # A move may be copied from elsewhere, so its `fois` or `times` proves little.
    is_a_move = any(each.reader.claim(text, False) >= Claim.LIKELY for each in games)
    return written_in(text, is_a_move and not plain_requests.is_a_known_question(text))


def written_in(text: str, is_a_move: bool = False) -> str | None:
    """Return the language that a text is clearly in, or None."""
    # The letters of a code, such as S5DE-4E6R, may spell a word by chance.
    prose = (each for each in text.split() if not any(map(str.isdigit, each)))
    words = set(words_in(" ".join(prose)))
    counts = sorted((len(words & own), code) for code, own in _own_words().items())
    (most, language), second = counts[-1], counts[-2][0]
    if is_a_move:
        return language if most - second >= _LEAD_NEEDED_IN_A_MOVE else None
    # One English word proves little: everyone borrows `help`, `stop` and `cool`.
    is_short_but_plain = language != FALLBACK and not second and 0 < len(words) <= 2 * most
    return language if is_short_but_plain or most - second >= _LEAD_NEEDED else None


@cache
def _own_words() -> dict[str, set[str]]:
    """Return for each language the words of its example phrases that no other's have."""
    used = {
        code: set(
            words_in(" ".join(p for each in language.words["requests"].values() for p in each))
        )
        for code, language in LANGUAGES.items()
    }
    return {
        code: words.difference(*(others for other, others in used.items() if other != code))
        for code, words in used.items()
    }
