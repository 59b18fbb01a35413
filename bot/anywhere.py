"""What the bot offers where it is not a member, and what it refuses there."""

from collections.abc import Iterable

from bot.core import inline
from bot.core.features import Feature
from bot.games.compte import inline as draws
from bot.games.compte import message_menu
from bot.league import inline as share_cards
from bot.play.referee import Referee


def features(referee: Referee) -> list[Feature]:
    return [
        inline.FEATURE,
        draws.feature(referee),
        message_menu.feature(referee),
        share_cards.feature(referee),
        Feature(refused_on_visits=_refused(referee.games)),
    ]


def _refused(games: Iterable[str]) -> dict[str, str]:
    def of_each_game(*keywords: str) -> list[str]:
        return [f"/{game} {keyword}" for game in games for keyword in keywords]

    routes = {
        "visit-no-daily": ["/daily"],
        "visit-no-league": ["/top", "/stats", "top", "season", "champions", "void", "exclude"],
        "visit-no-settings": ["/settings", *of_each_game("default")],
        "visit-no-rounds": [
            *of_each_game("round", "match", "contest", "homework", "stop"),
            *("join", "again", "rematch", "stop", "results"),
        ],
    }
    return {name: reason for reason, names in routes.items() for name in names}
