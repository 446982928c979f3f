"""Each game's first lesson: a few steps of one move each, kept in its `lesson.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from pondside._coach.reason import Arrow, Cell
from pondside._coach.subject import package_of
from pondside._rules.games import rules_of, starting_position
from pondside._rules.move import Move


@dataclass(frozen=True)
class LessonStep:
    text: str
    position: str
    seat: int
    legal_moves: tuple[Move, ...]
    answers: dict[str, str]  # each right move, and the position after it
    arrows: tuple[Arrow, ...]
    cells: tuple[Cell, ...]
    praise: str
    retry: str
    sequel: tuple[str, ...]  # moves that are played out after the right one


@dataclass(frozen=True)
class Lesson:
    title: str
    farewell: str
    steps: tuple[LessonStep, ...]


@cache
def lesson_for(game: str) -> Lesson:
    text = (files(package_of(rules_of(game).game)) / "lesson.toml").read_text(encoding="utf-8")
    lesson = tomllib.loads(text)
    steps = tuple(_read_step(game, step) for step in lesson["step"])
    return Lesson(lesson["title"], lesson["farewell"], steps)


def _read_step(game: str, step: dict[str, Any]) -> LessonStep:
    position = starting_position(game, text=step.get("position"))
    answers = map(position.read_move, step["answers"])
    return LessonStep(
        step["text"],
        str(position),
        position.seat,
        position.moves,
        {str(move): str(position.after(move)) for move in answers},
        (Arrow("move", position.read_move(step["arrow"]).path),) if "arrow" in step else (),
        tuple(Cell("key", cell) for cell in step.get("cells", ())),
        step["praise"],
        step["retry"],
        tuple(step.get("sequel", ())),
    )
