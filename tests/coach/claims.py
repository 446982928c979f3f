"""Holds the coach to its words: every sentence must match a claim, and the claim must be true."""

import re
from random import Random

from pondside._bots.difficulty import choose_move
from pondside._coach.hints import analyse, explain
from pondside._coach.thought import finish
from pondside._engines.engine import Budget
from pondside._rules.game import Game


class Claims:
    def __init__(self):
        self._checks = []

    def __call__(self, pattern):
        """Registers a check of one or more sentences. It gets the case, then each group."""
        return lambda check: self._checks.append((re.compile(pattern + " ?"), check))

    def advice(self, *sentences):
        """Sentences that state no fact about the position."""
        for sentence in sentences:
            self(re.escape(sentence))(lambda case: True)

    def check(self, text, case):
        rest = text
        while rest:
            found = [(m, check) for form, check in self._checks if (m := form.match(rest))]
            assert found, f"Nothing checks {rest!r}"
            match, check = max(found, key=lambda pair: pair[0].end())
            groups = [int(g) if g and g.isdigit() else g for g in match.groups()]
            assert check(case, *groups), (
                f"{match[0]!r} is false: {case.move} in {case.game.position}"
            )
            rest = rest[match.end() :]


def positions(start, seed, wildness=0.1):
    """A game between Mediums who now and then play anything."""
    game, random = Game.begin(start), Random(seed)
    while not game.outcome and len(game.moves) < 70 * game.players:
        yield game
        wild = random.random() < wildness
        game = game.play(
            random.choice(game.legal_moves) if wild else choose_move(game, "medium", seed)
        )


def hint_for(game, move=None, nodes=3_000):
    among = [game.position.read_move(move)] if move else []
    return finish(explain(game, finish(analyse(game, Budget(nodes), among))))


def check_line(game, hint):
    assert hint.line[0].move == hint.move
    for step in hint.line:
        assert step.seat == game.seat
        game = game.play(step.move)
        assert step.position == str(game.position)
