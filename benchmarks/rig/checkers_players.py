"""Checkers players whose thinking is counted in CPU time, which a busy machine does not distort."""

import time
from random import Random
from threading import Lock
from unittest.mock import patch

import psutil

from pondside._bots.match.players import Player, Program, read_player
from pondside._engines.checkers import engine
from pondside._rules.game import Game

# Within this, Master's clock is its thread's CPU time. A command should time itself likewise.
on_cpu_clock = patch.object(engine, "perf_counter", time.thread_time)

_STARTING = Lock()


class RandomMover(Player):
    name = "random"

    def choose(self, game: Game, seed: int) -> str:
        return Random(f"{seed} {len(game.moves)}").choice(game.legal_moves)


class Metered(Player):
    """A difficulty, `random` or a command, and the CPU time that it has used."""

    def __init__(self, text: str, ms: int) -> None:
        self._player = RandomMover() if text == RandomMover.name else read_player(text, ms)
        self.name = self._player.name
        self._process: psutil.Process | None = None
        self.seconds, self.choices = 0.0, 0

    def prepare(self, game: Game) -> None:
        with _STARTING:  # so that the one new child is this player's
            before = set(psutil.Process().children())
            self._player.prepare(game)
            if isinstance(self._player, Program):
                self._process = next(iter(set(psutil.Process().children()) - before), self._process)

    def choose(self, game: Game, seed: int) -> str:
        before = self._cpu_seconds()
        move = self._player.choose(game, seed)
        self.seconds += self._cpu_seconds() - before
        self.choices += len(game.legal_moves) > 1
        return move

    def close(self) -> None:
        self._player.close()

    def _cpu_seconds(self) -> float:
        return sum(self._process.cpu_times()[:2]) if self._process else time.thread_time()


def usage(*copies: Metered) -> str:
    seconds, choices = sum(each.seconds for each in copies), sum(each.choices for each in copies)
    return (
        f"{copies[0].name}: {1000 * seconds / max(choices, 1):.1f} ms of CPU a move with a choice"
    )
