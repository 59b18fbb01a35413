"""`train` and `review` in every game, and their buttons."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from math import ceil
from typing import Any

from bot.chat.buttons import in_rows
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.core.features import Action, Feature, Keyword
from bot.play.course import Exercise, Wish
from bot.play.game import AnyGame
from bot.play.mode import Play
from bot.play.moves import Scene, View
from bot.play.referee import Referee
from bot.storage import training_plays
from bot.storage.plays import PlayRecord
from bot.storage.training_plays import LessonRecord
from bot.text.styles import BLANK, Line
from bot.text.vocabulary import Vocabulary
from bot.training import history, misses, record
from bot.training.modes import DRILL, REVIEW, TRAINING, Lesson, lesson_of, rating_of

_WORDS = Vocabulary("training")
_DEALS_TRIED = 3


def feature(referee: Referee) -> Feature:
    return Feature(
        actions=[
            Action("lesson", partial(_reopen, referee), linkable=True),
            Action("skip", partial(_skip, referee)),
        ],
        duties=[partial(history.assess_new_puzzles, referee)],
        keywords=[
            keyword
            for name, game in referee.games.items()
            for keyword in (
                Keyword(name, "train", partial(_train, referee, game), "button-train"),
                Keyword(name, "review", partial(_review, referee, game), "button-review"),
            )
        ],
    )


def private_stats(referee: Referee) -> Callable[[Context], Awaitable[Reply]]:
    return partial(record.of_the_asker, referee)


async def _train(referee: Referee, game: AnyGame, context: Context, text: str) -> None:
    if _WORDS.meaning(text) == "techniques":
        await _offer_drills(game, context)
        return
    technique, typed = _technique_in(game, text)
    mode, words = DRILL if technique else TRAINING, game.course.options(typed)
    if mode.must_be_decided and (
        waiting := await training_plays.undecided(context.db, context.player, game.name, mode.name)
    ):
        await _resume(referee, context, waiting, words)
        return
    options = words
    if game.with_default and (default := context.default_options(game.name)):
        options = game.course.options(game.with_default(words, default))
    rating = await rating_of(context.db, context.player, game)
    wish = Wish(rating.suitable_difficulty, options, technique)
    puzzle, difficulty = await _deal(referee, game, context, wish)
    lesson = LessonRecord(f"{technique or ''} {words}".strip(), difficulty)
    await _begin(referee, context, mode, PlayRecord(game.name, mode.name, puzzle), lesson)


def _technique_in(game: AnyGame, text: str) -> tuple[str | None, str]:
    """The technique named anywhere among the options, and the rest of them."""
    names, words = Vocabulary(f"{game.name}-techniques"), text.replace(",", " ").split()
    for start in range(len(words)):
        technique, rest = names.take(" ".join(words[start:]))
        if technique:
            return technique, " ".join([*words[:start], rest]).strip()
    return None, text


async def _offer_drills(game: AnyGame, context: Context) -> None:
    say, course = context.say, game.course
    buttons = [
        Button(course.technique_name(say, each), f"/{game.name} train {each}")
        for each in course.techniques
    ]
    await context.send(Reply([say("drill-choose")], in_rows(buttons, 2), privacy=Privacy.DISCREET))


async def _deal(referee: Referee, game: AnyGame, context: Context, wish: Wish) -> Exercise:
    """A rare technique may not turn up, and a small game may deal a puzzle that is in play."""
    services = context.services
    for _ in range(_DEALS_TRIED):
        job = partial(game.course.deal, wish, services.fork_random(), services.workers.time_cap)
        dealt = await context.compute(job, Privacy.PRIVATE, long=bool(wish.technique))
        secrets = await misses.secrets_of(referee, context, game)
        if dealt and not misses.gives_away(game, dealt.puzzle, secrets):
            return dealt
    drills = f"/{game.name} train techniques"
    raise UserError("training-none-found").offering("button-drills", drills)


async def _review(referee: Referee, game: AnyGame, context: Context, text: str) -> None:
    game.course.options(text)  # A button may bring some along, but a miss keeps its own.
    found = await misses.out_of_play(referee, context, game)
    if due := [miss for miss in found if miss.due_at <= context.sent_at]:
        waiting = await training_plays.undecided(context.db, context.player, game.name, REVIEW.name)
        if waiting and any(miss.puzzle == waiting.puzzle for miss in due):
            await _resume(referee, context, waiting)
        else:
            dealt = PlayRecord(game.name, REVIEW.name, due[0].puzzle)
            await _begin(referee, context, REVIEW, dealt, LessonRecord())
        return
    say = context.say
    if found:
        hours = ceil((found[0].due_at - context.sent_at) / timedelta(hours=1))
        line = say("review-not-yet", count=len(found), wait=_wait(context, hours))
    else:
        line = say("review-nothing")
    train = Button(say.text("button-train"), f"/{game.name} train")
    await context.send(Reply([line], [[train]], privacy=Privacy.PRIVATE))


def _wait(context: Context, hours: int) -> str:
    if hours < 48:
        return context.say.text("review-hours", hours=hours)
    return context.say.text("review-days", days=round(hours / 24))


async def _begin(
    referee: Referee, context: Context, mode: Lesson, dealt: PlayRecord, lesson: LessonRecord
) -> None:
    async with context.writing() as db:
        # Of two requests that were dealt at once, the second must not replace the first.
        waiting = mode is TRAINING and await training_plays.undecided(
            db, context.player, dealt.game, mode.name
        )
        play = await referee.load(context, db, waiting or dealt)
        if not waiting:
            await training_plays.save(db, play.record.id, lesson)
        await referee.save(context, db, play)
    await _show(referee, context, play)


async def _resume(referee: Referee, context: Context, waiting: PlayRecord, words: str = "") -> None:
    """New options are kept for the puzzle after this one."""
    async with context.writing() as db:
        play = await referee.load(context, db, waiting)
        if words and (lesson := await training_plays.find(db, waiting.id)):
            await training_plays.save(db, waiting.id, lesson._replace(words=words))
        await referee.save(context, db, play)
    await _show(referee, context, play, context.say("lesson-still-waiting"))


async def _reopen(referee: Referee, context: Context, play_id: int) -> None:
    async with context.writing() as db:
        play = await referee.load(context, db, play_id)
        _mode_of(play)
        await referee.save(context, db, play)
    await _show(referee, context, play)


async def _skip(referee: Referee, context: Context, play_id: int) -> None:
    async with context.writing() as db:
        play = await referee.load(context, db, play_id)
        mode, lesson = _mode_of(play), await training_plays.find(db, play_id)
        assert lesson, "it is saved with its play"
        if lesson.passed is None:
            play.record.finished = True
            await referee.save(context, db, play)
    await context.run(mode.another(play, lesson))


def _mode_of(play: Play) -> Lesson:
    if not isinstance(play.mode, Lesson):
        raise UserError("error-stale-button")
    return play.mode


async def _show(referee: Referee, context: Context, play: Play, *notes: Line) -> None:
    """The game's card, with what is at stake and the ways on."""
    say, game, mode = context.say, play.game, _mode_of(play)
    undecided = (await lesson_of(context, play)).passed is None
    briefing = await mode.briefing(context, play) if undecided else []
    reviews = []
    if mode is not REVIEW and (due := await misses.count_due(referee, context, game)):
        reviews.append(Button(say.text("button-review-due", count=due), f"/{game.name} review"))

    def card(scene: Scene[Any, Any]) -> View:
        view = game.card(scene)
        # A lesson has its own ways on, so only the buttons that act on this play are kept.
        own = [
            [
                each
                for each in row
                if each.sends.split()[1:2] == [str(scene.play_id)] and each not in scene.following
            ]
            for row in view.buttons
        ]
        below = [*notes, *briefing, *(line for line in scene.standing if line not in view.lines)]
        return view._replace(
            lines=[*view.lines, *([BLANK, *below] if below else [])],
            buttons=[*own, scene.following, reviews],
            more=(),
        )

    await referee.show(context, play, card)
