"""The players of the Chinese Checkers matches. Each keeps count of its CPU time."""

import time
from collections import deque
from random import Random

import psutil

from pondside._bots.difficulty import Difficulty, choose_move
from pondside._bots.match.players import Player, Program
from pondside._engines.chinese_checkers import master
from pondside._engines.chinese_checkers.loading import referee_of
from pondside._engines.engine import Budget
from pondside._rules.chinese_checkers.position import holes_of
from pondside._rules.game import Game
from pondside._rules.move import Move


class Metered(Player):
    def __init__(self, name: str) -> None:
        self.name = name
        self.cpu_seconds: list[float] = []  # for each of its moves

    def choose(self, game: Game, seed: int) -> str:
        began = self.cpu_clock()
        move = self.decide(game, Random(f"{seed} {len(game.moves)}"))
        self.cpu_seconds.append(self.cpu_clock() - began)
        return move

    def cpu_clock(self) -> float:
        return time.process_time()

    def decide(self, game: Game, random: Random) -> str:
        raise NotImplementedError


class Greedy(Metered):
    """Takes the largest gain in distance; of equal gains the rearmost marble's, then any."""

    def __init__(self, waits: bool = False) -> None:
        """One that `waits` never makes its last move, so that its rival plays all the way home."""
        super().__init__("waiting greedy" if waits else "greedy")
        self._waits = waits

    def decide(self, game: Game, random: Random) -> str:
        steps = referee_of(game).now.lane(game.seat).steps

        def merit(move: Move) -> tuple[float, ...]:
            start, *_, end = holes_of(move) or (0, 0)
            return steps[start] - steps[end], steps[start], random.random()

        moves = sorted(game.legal_moves, key=merit, reverse=True)
        return next((m for m in moves if not (self._waits and game.play(m).outcome)), moves[0])


class Quick(Metered):
    """Easy, Medium or Hard."""

    def __init__(self, difficulty: Difficulty) -> None:
        super().__init__(difficulty)
        self._difficulty = difficulty

    def decide(self, game: Game, random: Random) -> str:
        return choose_move(game, self._difficulty, random.getrandbits(32))


class Master(Metered):
    """Master on a CPU clock, so that other work on the machine takes nothing from it."""

    def __init__(self, ms: int) -> None:
        super().__init__("master")
        self._budget = Budget(seconds=ms / 1000)

    def decide(self, game: Game, random: Random) -> str:
        analyses = master.search(game, self._budget, random, clock=time.process_time)
        return deque(analyses, maxlen=1)[0].move


class Peer(Metered):
    """A command that speaks the lines of `pondside engine`."""

    def __init__(self, command: str, ms: int) -> None:
        super().__init__("peer")
        self._program = Program(command, ms)

    def prepare(self, game: Game) -> None:
        self._program.prepare(game)

    def close(self) -> None:
        self._program.close()

    def cpu_clock(self) -> float:
        return sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children(True))

    def decide(self, game: Game, random: Random) -> str:
        return self._program.choose(game, random.getrandbits(32))
