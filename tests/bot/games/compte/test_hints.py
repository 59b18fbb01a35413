"""Whatever a player has done on the board, doing as the hints say reaches the best result."""

from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from bot.domain.game import State, Terms
from bot.games.compte import hints
from bot.games.compte.progress import Progress, board_of
from bot.games.compte.puzzle import Puzzle
from solvers.compte import GAME_24, MATHADOR, Rules, solve
from solvers.compte.board import Move
from solvers.compte.rules import OPS, TELEVISION, Draw


def legal_moves(state):
    board = board_of(state)
    moves = (Move(a, op, b) for a, b in permutations(range(len(board.places)), 2) for op in OPS)
    return {move: str(after.steps[-1]) for move in moves if (after := board.after(move))}


def with_moves(state, moves):
    return replace(state, progress=replace(state.progress, moves=tuple(moves)))


@pytest.mark.parametrize(
    ("rules", "count", "targets"),
    [
        (TELEVISION, 6, range(101, 1000)),
        (Rules("+-*", every_tile=True), 5, range(10, 200)),
        (GAME_24, 4, [24]),
        (MATHADOR, 5, range(10, 100)),
    ],
)
def test_following_the_hints_reaches_the_best_and_no_step_is_sold_twice(rules, count, targets):
    rng = Random(1)
    for _ in range(25):
        draw = Draw(rng.choice(targets), tuple(rng.sample([*range(1, 14), 25, 50], count)))
        puzzle = Puzzle(draw, solve(*draw, rules=rules), rules=rules)
        state, sold = State(puzzle, Progress(), Terms()), []
        for _ in range(rng.randint(0, 2)):
            state = with_moves(state, [*state.progress.moves, rng.choice([*legal_moves(state)])])

        for _ in range(count + 3):
            job = hints.job(state)
            hint = hints.hint(state, job.run(*job.arguments, 10))
            steps = [str(step) for step in hint.content.steps]
            if hint.progress:
                sold += steps[-1:]
                state = replace(state, progress=replace(hint.progress, hints=1))
            if undo := hint.content.steps_to_undo:
                state = with_moves(state, state.progress.moves[:-undo])
            for step in steps:
                move = next(move for move, made in legal_moves(state).items() if made == step)
                state = with_moves(state, [*state.progress.moves, move])

        distance, rank = puzzle.merit(board_of(state).answer(draw.target))
        assert hint.progress is None
        assert distance == puzzle.merit(puzzle.best)[0]
        assert not rules.scored or rank == puzzle.merit(puzzle.best)[1]
        assert len(set(sold)) == len(sold)
