"""The screens on which a clue is built by buttons. Each button carries the choices made so far."""

from collections.abc import Sequence
from typing import Any

from bot.chat.buttons import in_rows, ticked
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply, Rows
from bot.games.potions.chat import riddle_questions
from bot.games.potions.chat.riddle_drafts import Draft
from bot.games.potions.reader.answers import ADDED, code_of
from bot.games.potions.reader.clue_forms import FAMILIES, FIELDS, ClueForm, bottles_in
from bot.games.potions.text import lines
from bot.text.numbers import in_figures
from bot.text.styles import Line, plain, shortened
from bot.text.translator import Translator

_TICKING = "+"  # after the mask of the bottles that are ticked, while more may be


class ClueBuilder:
    def __init__(self, say: Translator, draft: Draft, key: str) -> None:
        """Start a clue for the passage that has this `key`, or with ADDED for no passage."""
        self._say, self._draft, self._key = say, draft, key
        self._shelf = draft.reading.shelf

    def screen(self, path: Sequence[str]) -> Reply:
        """Return the screen after these choices: none, a family, or a kind and its fields."""
        if not path:
            families = [self._button(self._say.text("own-family", family=e), e) for e in FAMILIES]
            back = Button(self._say.text("button-own-back"), f"riddle-go {self._draft.id}")
            return self._reply([self._say("own-build")], [*in_rows(families, 2), [back]])
        kind, *chosen = path
        if kind in FAMILIES:
            return self._kinds(kind)
        if kind not in FIELDS:
            raise UserError("error-stale-button")
        form = ClueForm(kind, self._shelf)
        if form.needs_heights:
            then = f"{self._key} {kind}"
            raise riddle_questions.about_the_heights(self._say, self._draft, (), then)
        mask = chosen.pop()[:-1] if chosen and chosen[-1].endswith(_TICKING) else "0"
        try:
            for each in chosen:
                form.choose(_number(each))
            return self._next_step(form, [kind, *chosen], _number(mask))
        except IndexError:
            raise UserError("error-stale-button") from None

    def _kinds(self, family: str) -> Reply:
        say, kinds = self._say, list(enumerate(FAMILIES[family], 1))
        listed = [plain(f"{n}. {say.text('own-kind', kind=kind)}") for n, kind in kinds]
        rows = in_rows([self._button(str(n), kind) for n, kind in kinds], 4)
        return self._reply([say("own-build-kind"), *listed], [*rows, [self._back()]])

    def _next_step(self, form: ClueForm, path: list[str], mask: int) -> Reply:
        say, field = self._say, form.field
        family = next(name for name, kinds in FAMILIES.items() if form.kind in kinds)
        back = self._back(*path[:-1] or [family])
        if field is None:
            return self._finished(form, back)
        told = [plain(say.text("own-kind", kind=form.kind)), say("own-field", field=field)]
        if field != "bottles":
            buttons = [
                self._button(self._label(field, value), *path, str(index))
                for index, value in enumerate(form.options())
            ]
            width = 4 if isinstance(form.options()[0], int) else 2 + (field == "choices")
            return self._reply(told, [*in_rows(buttons, width), [back]])
        boxes = [
            self._button(
                ticked(str(each), each in bottles_in(mask)),
                *path,
                f"{mask ^ 1 << each - 1}{_TICKING}",
            )
            for each in form.options()
        ]
        done = [self._button(say.text("button-own-these"), *path, str(mask))] * bool(mask)
        return self._reply(told, [*in_rows(boxes, 4), [*done, back]])

    def _finished(self, form: ClueForm, back: Button) -> Reply:
        say, clue = self._say, form.clue()
        keep = f"riddle-add {self._draft.id} {self._key} {code_of([clue], self._shelf)}"
        buttons = [
            Button(say.text("button-own-keep"), keep),
            Button(say.text("button-own-keep-and-add"), f"{keep} more"),
        ]
        built = say("own-built", clue=lines.clue(say, self._shelf, clue))
        return self._reply([built], [buttons, [back]])

    def _label(self, field: str, value: Any) -> str:  # noqa: ANN401
        say = self._say
        if field == "choices":
            return say.listing((lines.content_name(say, each) for each in value), "or")
        if field in ("content", "other"):
            return lines.content_name(say, value)
        return str(value) if isinstance(value, int) else say.text("button-own-option", value=value)

    def _button(self, label: str, *path: str) -> Button:
        return Button(label, " ".join(["riddle-clue", str(self._draft.id), self._key, *path]))

    def _back(self, *path: str) -> Button:
        return self._button(self._say.text("button-own-back"), *path)

    def _reply(self, told: list[Line], rows: Rows) -> Reply:
        passages = self._draft.reading.passages if self._key != ADDED else ()
        quoted = [
            self._say(
                "own-build-for", sentence=shortened(each.typed, riddle_questions.LONGEST_QUOTE)
            )
            for each in passages
            if each.key == self._key
        ]
        return Reply([*quoted, *told], rows, privacy=Privacy.DISCREET, replaces=True)


def _number(word: str) -> int:
    if (number := in_figures(word)) is None:
        raise IndexError(word)
    return number
