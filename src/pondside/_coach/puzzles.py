"""Puzzles, each with every right answer already proved, and how an attempt at one is going."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from importlib.resources import files
from random import Random
from typing import Literal, TypeAlias

from pondside._coach.subject import package_of, subject_for
from pondside._rules.errors import RulesError
from pondside._rules.game import Game
from pondside._rules.games import rules_of
from pondside._rules.move import Move

# For each right move: None if it solves the puzzle, else the rival's reply and what is right next.
Answers: TypeAlias = "dict[str, tuple[str, Answers] | None]"

FILE_NAME = "puzzles.jsonl"


@dataclass(frozen=True)
class Puzzle:
    kind: str
    stars: int  # 1 to 3, easy to hard
    start: str
    goal: int  # the pieces to win, the rows to gain or the moves to take
    answers: Answers

    @property
    def id(self) -> str:
        return hashlib.sha256(f"{self.kind} {self.start}".encode()).hexdigest()[:8]


@dataclass(frozen=True)
class Attempt:
    id: str
    kind: str
    title: str
    stars: int
    task: str
    start: str
    seat: int
    verdict: Literal["open", "right", "wrong", "solved"]
    message: str
    moves: tuple[Move, ...]
    reply: Move | None
    position: str
    legal_moves: tuple[Move, ...]
    answer: str | None


@cache
def puzzles_of(game: str) -> dict[str, Puzzle]:
    """By id, from easy to hard."""
    lines = (files(package_of(rules_of(game).game)) / FILE_NAME).read_bytes().splitlines()
    return {puzzle.id: puzzle for puzzle in (Puzzle(**json.loads(line)) for line in lines)}


def puzzle_of_the_day(game: str, day: date) -> Puzzle:
    """The same for everyone, and none comes again until all have had their day."""
    puzzles = list(puzzles_of(game).values())
    Random(game).shuffle(puzzles)
    return puzzles[day.toordinal() % len(puzzles)]


def attempt(name: str, puzzle: Puzzle, moves: Sequence[str]) -> Attempt:
    """`moves` are the solver's and the replies, in turn."""
    subject = subject_for(name)
    words = subject.PUZZLE_KINDS[puzzle.kind]
    game = Game.begin(rules_of(name).read(puzzle.start))
    answers, reply = puzzle.answers, None
    verdict: Literal["open", "right", "wrong", "solved"] = "open"
    for move in moves[::2]:
        if verdict in ("wrong", "solved"):
            raise RulesError("Those moves go on after the puzzle has stopped.")
        tried, reply = game.play(move), None
        right = next((each for each in answers if game.play(each).position == tried.position), None)
        if right is None:
            verdict = "wrong"
        elif onward := answers[right]:
            reply, answers = Move(onward[0]), onward[1]
            game, verdict = tried.play(reply), "right"
        else:
            game, verdict, answers = tried, "solved", {}
    seat = game.start.seat
    messages = {
        "open": "",
        "right": "Yes! Keep going.",
        "wrong": words.miss,
        "solved": words.praise,
    }
    return Attempt(
        puzzle.id,
        puzzle.kind,
        words.title,
        puzzle.stars,
        f"You are {subject.seat_name(seat)}. {words.task(puzzle.goal)}",
        puzzle.start,
        seat,
        verdict,
        messages[verdict],
        game.moves,
        reply,
        str(game.position),
        game.legal_moves if answers else (),
        next(iter(answers), None),
    )
