"""Recording an accepted method, and telling the player how good it is."""

from bot.chat.messages import Reply
from bot.chat.text import Line
from bot.core.context import Context
from bot.games.compte import cards
from bot.games.compte.puzzle import method_to_json
from bot.games.compte.sheet import MOST_POINTS, Sheet, points_for
from bot.games.compte.wording import draw_line, step_lines
from bot.league import attempts, ending, hints
from bot.storage.database import Session
from solvers.compte import Solution
from solvers.compte.board import merit

FEWEST_STEPS_BONUS = 2


async def record(context: Context, db: Session, sheet: Sheet, method: Solution) -> None:
    """The best answer counts, so a worse or a repeated one changes nothing."""
    await attempts.require_open(context, db, sheet.play)
    play, target = sheet.play, sheet.puzzle.draw.target
    if sheet.best_answer is None or merit(method, target) < merit(sheet.best_answer, target):
        play.method = method_to_json(method)
    unbeatable = merit(method, target) <= merit(sheet.puzzle.best, target)
    if play.day:
        points = points_for(abs(method.value - target)) + FEWEST_STEPS_BONUS * unbeatable
        play.points = max(play.points, hints.after_hints(points, sheet))
    # A round must not tell anyone that they cannot do better.
    play.finished = unbeatable and play.round_id is None
    await sheet.save(context, db)


async def announce(context: Context, sheet: Sheet, method: Solution, *, on_board: bool) -> None:
    say, play, draw = context.say, sheet.play, sheet.puzzle.draw
    distance = abs(method.value - draw.target)
    lines = [
        sheet.heading(context),
        draw_line(draw),
        *step_lines(say, method),
        say("compte-answer", value=method.value, distance=distance),
        *_standing(context, sheet, method),
    ]
    buttons = []
    if not play.finished:
        buttons.append(sheet.carry_on(say))
    if play.is_practice:
        buttons.append(cards.next_draw_button(say, sheet.puzzle))
    if play.round_id is None and not play.finished:
        buttons.append(ending.solution_button(context, sheet))
    reply = Reply(
        lines,
        [buttons] if buttons else (),
        privacy=await cards.privacy_for(context, sheet),
        replaces=on_board,
        reopen=attempts.reopening(play),
        aside=say("answer-counted"),
    )
    await context.send(reply)
    if play.day and play.finished:
        await context.send(ending.share_card(context, play, sheet.title(say), MOST_POINTS))


def _standing(context: Context, sheet: Sheet, method: Solution) -> list[Line]:
    say, target, best = context.say, sheet.puzzle.draw.target, sheet.puzzle.best
    lines = []
    if (own_best := sheet.best_answer) and merit(own_best, target) < merit(method, target):
        lines.append(say("compte-earlier-stands", value=own_best.value))
    if sheet.play.round_id:
        return [*lines, say("round-sealed")]
    if abs(best.value - target) < abs(method.value - target):
        lines.append(say("compte-exact-exists" if best.value == target else "compte-closer-exists"))
    elif merit(best, target) < merit(method, target):
        lines.append(say("compte-shorter-exists"))
    else:
        lines.append(say("compte-unbeatable" if best.proven else "compte-unbeaten"))
    if sheet.play.day:
        lines.append(say("daily-points", points=sheet.play.points))
    return lines
