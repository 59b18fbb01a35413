"""Telling a player how good their method is, or why it is none."""

from bot.chat.game import View
from bot.games.compte.chat import cards
from bot.games.compte.chat.scene import Scene
from bot.games.compte.moves import HandedIn
from bot.games.compte.progress import best_answer, board_of
from bot.games.compte.text.lines import points_lines, step_lines
from bot.games.compte.text.refusals import describe
from bot.text.styles import Line, plain
from solvers.compte import Solution, Verdict


def refusal(verdict: Verdict, scene: Scene) -> View:
    say = scene.say
    return View(
        [*cards.label(say, scene.state.puzzle), *describe(say, verdict), say("answer-free")]
    )


def unfinished(verdict: Verdict, scene: Scene) -> View:
    say, board = scene.say, board_of(scene.state)
    lines = [*cards.label(say, scene.state.puzzle), *(plain(str(step)) for step in board.steps)]
    lines += [*describe(say, verdict), *_numbers_left(scene)]
    return View(lines, [[cards.carry_on(scene), *scene.hint]])


def handed_in(scene: Scene, *, on_board: bool = False) -> View:
    assert isinstance(scene.event, HandedIn)
    say, puzzle, method = scene.say, scene.state.puzzle, scene.event.method
    draw = puzzle.draw
    lines = [
        *cards.label(say, puzzle),
        *step_lines(say, method),
        say("compte-answer", value=method.value, distance=abs(method.value - draw.target)),
        *points_lines(say, draw, puzzle.rules, method),
        *_comparison(scene, method),
        *scene.standing,
    ]
    buttons = list(scene.following)
    if not scene.state.finished:
        buttons = [cards.carry_on(scene), *buttons, *scene.solution]
        lines += [] if on_board or method.value == draw.target else _numbers_left(scene)
    lines += [say("compte-repeated")] if scene.event.is_repeat else []
    return View(lines, [buttons], replaces=on_board)


def _numbers_left(scene: Scene) -> list[Line]:
    say, left = scene.say, board_of(scene.state).numbers
    if len(left) < 2:
        return []
    return [say("compte-numbers-left", numbers=say.listing(map(str, left)))]


def _comparison(scene: Scene, method: Solution) -> list[Line]:
    """Return how a method compares with the player's earlier one, and with the best."""
    say, state, puzzle = scene.say, scene.state, scene.state.puzzle
    own, best, lines = puzzle.merit(method), puzzle.merit(puzzle.best), []
    if (earlier := best_answer(state)) and puzzle.merit(earlier) < own:
        lines.append(say("compte-earlier-stands", value=earlier.value))
    if state.terms.sealed:
        return lines
    if best[0] < own[0]:
        return [*lines, say("compte-closer-exists" if best[0] else "compte-exact-exists")]
    measure = "points" if puzzle.rules.scored else "none" if puzzle.rules.every_tile else "steps"
    if best < own:
        return [*lines, say("compte-better-exists", measure=measure)]
    key = "compte-unbeatable" if puzzle.best.proven else "compte-unbeaten"
    return [*lines, say(key, measure=measure)]
