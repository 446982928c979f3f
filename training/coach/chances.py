"""Fits winning chances to Master's scores: `python -m training.coach.chances GAME`.

The games are between equal bots of middling strength, since those who ask for a review play more
like them than like Master. A fifth of the games are held back, to check the fit.
"""

import json
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np
import typer
from numpy.typing import NDArray

from pondside._bots.difficulty import Difficulty
from pondside._cli.terminal import progress
from pondside._coach.hints import analyse
from pondside._coach.measures import DECIDED, chance_terms
from pondside._coach.thought import finish
from pondside._engines.engine import Budget, engine_for
from pondside._rules.game import Game
from training.coach.games import bot_games

Floats = NDArray[np.float64]

_FILE = Path(__file__).parents[2] / "src/pondside/_coach/chances.json"
_SEATINGS: list[tuple[Difficulty, ...]] = [("medium", "medium"), ("hard", "hard")]
_POSITIONS_A_GAME = 10
_SEARCH_SECONDS = 0.01  # about what a review gives each
_HELD_BACK = 5
_BANDS = (0, 0.2, 0.4, 0.6, 0.8, 1)


def sample(course: list[Game], random: Random) -> list[tuple[float, float, float]]:
    """For some of a game's positions: the terms of the fit, and the mover's points in the end."""
    outcome = course[-1].outcome
    assert outcome
    budget = Budget(int(engine_for(course[0].name).NODES_A_SECOND * _SEARCH_SECONDS))
    rows = []
    for game in random.sample(course[:-1], min(_POSITIONS_A_GAME, len(course) - 1)):
        score = finish(analyse(game, budget)).score
        points = 0.5 if outcome.winner is None else float(outcome.winner == game.seat)
        if abs(score) < DECIDED:
            rows.append((*chance_terms(game.position, score), points))
    return rows


def fit(terms: Floats, points: Floats) -> Floats:
    """Logistic regression, by Newton's method."""
    weights = np.zeros(terms.shape[1])
    for _ in range(30):
        chances = _predict(terms, weights)
        curvature = terms.T @ (terms * (chances * (1 - chances))[:, None])
        weights += np.linalg.solve(curvature, terms.T @ (points - chances))
    return weights


def _predict(terms: Floats, weights: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(terms @ weights / 2)


def main(game: str, games: int = 400, seed: int = 1) -> None:
    random = Random(seed)
    learning: list[tuple[float, float, float]] = []
    checking: list[tuple[float, float, float]] = []
    with progress("Games", games) as advance:
        for number, course in enumerate(islice(bot_games(game, _SEATINGS, random), games)):
            (learning if number % _HELD_BACK else checking).extend(sample(course, random))
            advance("")
    known, unseen = np.array(learning), np.array(checking)
    weights = fit(known[:, :-1], known[:, -1])
    if min(weights) <= 0:
        raise SystemExit(f"The weights {weights} would count a lead against its owner.")
    fitted = {**json.loads(_FILE.read_text()), game: weights.round(3).tolist()}
    _FILE.write_text(json.dumps(fitted) + "\n", newline="\n")
    print(f"Weights {fitted[game]}, from {len(known)} positions. On {len(unseen)} others:")
    chances = _predict(unseen[:, :-1], weights)
    bands = np.digitize(chances, _BANDS[1:-1])
    for band in np.unique(bands):
        said, scored = chances[bands == band], unseen[bands == band, -1]
        print(f"  said {said.mean():.0%}, scored {scored.mean():.0%} ({len(said)} positions)")


if __name__ == "__main__":
    typer.run(main)
