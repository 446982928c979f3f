"""Checkers players whose thinking is counted in CPU time, which a busy machine does not distort."""

import time
from random import Random
from unittest.mock import patch

import psutil

from pondside._bots.match.players import Player, Program, read_player
from pondside._engines.checkers import engine
from pondside._rules.game import Game


class RandomMover(Player):
    name = "random"

    def choose(self, game: Game, seed: int) -> str:
        return Random(f"{seed} {len(game.moves)}").choice(game.legal_moves)


class Metered(Player):
    """A difficulty, `random` or a command. Master's clock is its thread's CPU time.

    A command should time itself in the same way; `usage` shows whether it did.
    """

    def __init__(self, text: str, ms: int) -> None:
        self._player = RandomMover() if text == RandomMover.name else read_player(text, ms)
        self.name = self._player.name
        self._process: psutil.Process | None = None
        self._seconds, self._choices = 0.0, 0

    def prepare(self, game: Game) -> None:
        before = set(psutil.Process().children())
        self._player.prepare(game)
        if isinstance(self._player, Program):
            self._process = next(iter(set(psutil.Process().children()) - before), self._process)

    def choose(self, game: Game, seed: int) -> str:
        before = self._cpu_seconds()
        with patch.object(engine, "perf_counter", time.thread_time):
            move = self._player.choose(game, seed)
        self._seconds += self._cpu_seconds() - before
        self._choices += len(game.legal_moves) > 1
        return move

    def close(self) -> None:
        self._player.close()

    @property
    def usage(self) -> str:
        mean = 1000 * self._seconds / max(self._choices, 1)
        return f"{self.name}: {mean:.1f} ms of CPU for each move with a choice"

    def _cpu_seconds(self) -> float:
        return sum(self._process.cpu_times()[:2]) if self._process else time.thread_time()
