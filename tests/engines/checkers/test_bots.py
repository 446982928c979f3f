from random import Random

import pytest

from pondside._engines.checkers import engine
from pondside._engines.checkers.endgames import verdict
from pondside._engines.engine import Budget
from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.game import Game

BOTS = [engine.easy, engine.medium, engine.hard]


def stubborn(game, random):
    return list(engine.search(game, Budget(nodes=10_000), random))[-1].move


def play_out(position, mover, rival, seed=1):
    game, random = Game.begin(position), Random(seed)
    while not game.outcome:
        game = game.play((mover if game.seat == position.seat else rival)(game, random))
    return game


@pytest.mark.parametrize("bot", BOTS)
def test_a_seed_repeats_a_game_and_another_seed_does_not(bot):
    first, again, other = (play_out(CheckersPosition.opening(), bot, bot, s) for s in (1, 1, 2))
    assert first.moves == again.moves != other.moves


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_has_a_legal_move_in_any_position(bot, set_ups):
    for position in set_ups(60):
        if position.moves:
            assert bot(Game.begin(position), Random(1)) in position.moves


@pytest.mark.parametrize("bot", [engine.medium, engine.hard])
def test_it_gives_one_to_take_two(bot):
    game = Game.begin(CheckersPosition.read("B:W17,19,32:B3,7,10"))
    assert {bot(game, Random(seed)) for seed in range(10)} == {"10-15"}


@pytest.mark.parametrize(
    "fen",
    [
        pytest.param("B:WK1,K32:BK14,K15,K18", id="three kings against two, in both corners"),
        pytest.param("B:WK1,K5:BK29,K30,K31", id="three kings against two, in one corner"),
        pytest.param("B:WK1,K5,K32:BK14,K15,K18,K19,K22", id="five kings against three"),
        pytest.param("B:W29,30,31:B1,2,3,4,5", id="five men against three"),
    ],
)
def test_hard_converts_a_won_ending(fen):
    assert play_out(CheckersPosition.read(fen), engine.hard, stubborn).outcome.winner == 1


def test_hard_wins_from_the_tables_in_the_fewest_moves(set_ups):
    positions = sorted(set_ups(2000, most=4), key=lambda each: -(verdict(each).moves or 0))
    for position in [each for each in positions if verdict(each).result == "win"][:2]:
        game = play_out(position, engine.hard, engine.hard)
        assert (game.outcome.winner, len(game.moves)) == (position.seat, verdict(position).moves)
