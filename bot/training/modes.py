"""Training, drills and reviews: modes in which the first attempt is what counts.

That attempt is passed by solving the puzzle. It is missed by a hint, a wrong try that tells the
player something, the solution or a skip. The player may then carry on, for nothing.
"""

from collections.abc import Sequence
from datetime import timedelta
from typing import ClassVar

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, fits_a_button
from bot.core.context import Context
from bot.play.game import AnyGame
from bot.play.mode import Mode, Play, Secret
from bot.storage import ratings, reviews, training_plays
from bot.storage.plays import PlayRecord
from bot.storage.ratings import RatingRecord
from bot.storage.session import Session
from bot.storage.training_plays import LessonRecord
from bot.text.styles import Line
from bot.text.vocabulary import first_word
from bot.training import misses
from bot.training.rating import Rating


def is_aided(play: Play) -> bool:
    state = play.state
    return bool(state.progress.hints) or play.game.course.has_slipped(state)


async def rating_of(db: Session, player: int, game: AnyGame) -> Rating:
    found = await ratings.latest(db, player, game.name, 1)
    return Rating(found[0].value, found[0].deviation) if found else Rating()


class Lesson(Mode):
    privacy = Privacy.PRIVATE
    may_be_skipped = True
    keyword: ClassVar[str] = "train"
    must_be_decided: ClassVar[bool] = True  # Asking for another only shows this one again.

    async def count(self, context: Context, db: Session, play: Play) -> None:
        button, _ = first_word(context.request.text)
        if is_aided(play) or (context.request.pressed and button in play.game.course.aids):
            await self.decide(context, db, play, passed=False)
        elif (solved := play.game.course.is_solved(play.state)) or play.record.finished:
            await self.decide(context, db, play, passed=solved)

    async def decide(self, context: Context, db: Session, play: Play, *, passed: bool) -> None:
        """Only the first call for a play does anything."""
        lesson = await training_plays.find(db, play.record.id)
        if lesson and lesson.passed is None:
            lesson = lesson._replace(passed=passed)
            await training_plays.save(db, play.record.id, lesson)
            await self.settle(context, db, play, lesson)

    async def settle(self, context: Context, db: Session, play: Play, lesson: LessonRecord) -> None:
        if lesson.passed:
            await reviews.strike_out(db, play.record)
        else:
            await misses.bring_back(db, play.record, context.sent_at)

    async def briefing(self, context: Context, play: Play) -> Sequence[Line]:
        """What its card says until the first attempt is over."""
        raise NotImplementedError

    def invitation(self, record: PlayRecord) -> tuple[str, str]:
        return "button-train", f"/{record.game} train"

    def reopen(self, record: PlayRecord) -> str:
        return f"lesson {record.id}"

    def heading(self, context: Context, play: Play) -> Line:
        say = context.say
        return say(
            "lesson-heading",
            mode=self.name,
            game=say.text(play.game.course.title),
            level=play.game.course.traits(play.state.puzzle).level or "none",
        )

    async def standing(self, context: Context, play: Play) -> Sequence[Line]:
        passed = (await lesson_of(context, play)).passed
        if passed is None:
            return []
        if passed:
            return [context.say("lesson-passed", mode=self.name)]
        count = await reviews.misses(context.db, play.record)
        return [context.say("lesson-missed", days=misses.interval(count) // timedelta(days=1))]

    async def following(self, context: Context, play: Play) -> Sequence[Button]:
        say, lesson = context.say, await lesson_of(context, play)
        if lesson.passed is None and self.must_be_decided:
            return [Button(say.text("button-skip"), f"skip {play.record.id}")]
        onward = [Button(say.text("button-next-lesson"), self.another(play, lesson))]
        drills = Button(say.text("button-drills"), f"/{play.game.name} train techniques")
        return onward if lesson.passed is None else [*onward, drills]

    def another(self, play: Play, lesson: LessonRecord) -> str:
        command = f"/{play.game.name} {self.keyword}"
        alike = f"{command} {lesson.words}".strip()
        return alike if fits_a_button(alike) else command


class Training(Lesson):
    name = "training"

    async def secrets(self, context: Context, game: AnyGame) -> list[Secret]:
        record = await training_plays.undecided(
            context.db, context.known_player, game.name, self.name
        )
        if record is None:
            return []
        refusal = UserError("lock-training").offering("button-keep", self.reopen(record))
        return [Secret(record.puzzle, refusal)]

    async def settle(self, context: Context, db: Session, play: Play, lesson: LessonRecord) -> None:
        await super().settle(context, db, play, lesson)
        player, game = play.record.player, play.game
        puzzles = sum(each.puzzles for each in await ratings.latest(db, player, game.name, 1))
        before = await rating_of(db, player, game)
        after = before.after(lesson.difficulty, solved=bool(lesson.passed))
        await ratings.add(db, player, game.name, RatingRecord(puzzles + 1, context.sent_at, *after))

    async def briefing(self, context: Context, play: Play) -> Sequence[Line]:
        return [await _rating_line(context, play), context.say(play.game.course.what_counts)]

    async def standing(self, context: Context, play: Play) -> Sequence[Line]:
        lines = await super().standing(context, play)
        return [*lines, await _rating_line(context, play)] if lines else []


class Drill(Lesson):
    name = "drill"
    must_be_decided = False

    async def briefing(self, context: Context, play: Play) -> Sequence[Line]:
        say, lesson = context.say, await lesson_of(context, play)
        technique, *_ = lesson.words.split()
        return [say("drill-briefing", technique=play.game.course.technique_name(say, technique))]


class Review(Lesson):
    name = "review"
    keyword = "review"

    async def briefing(self, context: Context, play: Play) -> Sequence[Line]:
        return [context.say("review-briefing")]


async def lesson_of(context: Context, play: Play) -> LessonRecord:
    """Another request of the player's may have replaced the play since it was loaded."""
    if lesson := await training_plays.find(context.db, play.record.id):
        return lesson
    raise UserError("play-gone").offering(*play.mode.invitation(play.record))


async def _rating_line(context: Context, play: Play) -> Line:
    found = await ratings.latest(context.db, play.record.player, play.game.name, 2)
    if not found:
        return context.say("training-unrated")
    before, now = [Rating().value, *(each.value for each in found)][-2:]
    return context.say(
        "training-rating",
        rating=round(now),
        deviation=round(found[-1].deviation),
        change=f"{round(now) - round(before):+}".replace("-", "−"),
    )


TRAINING, DRILL, REVIEW = Training(), Drill(), Review()
MODES: tuple[Mode, ...] = (TRAINING, DRILL, REVIEW)
