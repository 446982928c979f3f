"""Mines a game's puzzles from our bots' games: `python -m training.coach.puzzles GAME`."""

import json
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from random import Random

import typer

from pondside._bots.difficulty import Difficulty
from pondside._cli.terminal import progress
from pondside._coach.puzzles import FILE_NAME, Puzzle
from pondside._coach.subject import package_of
from training.coach.finders import FINDERS
from training.coach.games import bot_games

STARS = (1, 2, 3)

_MEDIUM: tuple[Difficulty, ...] = ("medium",)
# Uneven games, because that is where there are chances to find.
_SEATINGS: dict[str, list[tuple[Difficulty, ...]]] = {
    "checkers": [("medium", "easy"), ("easy", "medium"), ("hard", "medium"), ("medium", "hard")],
    "chinese-checkers": [_MEDIUM * size for size in (2, 2, 2, 2, 2, 2, 3, 4)],
}


def mine(game: str, each: int, random: Random) -> list[Puzzle]:
    """`each` puzzles of every kind and number of stars, with at most one of a kind from a game."""
    found: dict[str, Puzzle] = {}
    counts: Counter[tuple[str, int]] = Counter()
    wanted = each * len(STARS) * len(FINDERS[game])
    with progress("Puzzles", wanted) as advance:
        for course in bot_games(game, _SEATINGS[game], random):
            for kind, finder in FINDERS[game].items():
                if all(counts[kind, stars] == each for stars in STARS):
                    continue
                for puzzle in filter(
                    None, map(finder, random.sample(course[:-1], len(course) - 1))
                ):
                    if counts[kind, puzzle.stars] < each and puzzle.id not in found:
                        found[puzzle.id] = puzzle
                        counts[kind, puzzle.stars] += 1
                        advance(str(dict(counts)))
                        break
            if len(found) == wanted:
                break
    puzzles = random.sample(list(found.values()), wanted)
    return sorted(puzzles, key=lambda puzzle: puzzle.stars)


def main(game: str, each: int = 40, seed: int = 1) -> None:
    path = Path(__file__).parents[2].joinpath("src", *package_of(game).split("."), FILE_NAME)
    lines = [
        json.dumps(asdict(each), separators=(",", ":")) for each in mine(game, each, Random(seed))
    ]
    path.write_text("\n".join(lines) + "\n", newline="\n")
    print(f"Wrote {len(lines)} puzzles to {path}")


if __name__ == "__main__":
    typer.run(main)
