from random import Random

import pytest

from pondside._engines.chinese_checkers import engine
from pondside._engines.chinese_checkers.loading import load, read_move
from pondside._engines.chinese_checkers.moves import generate
from pondside._engines.chinese_checkers.network import learned
from pondside._engines.chinese_checkers.turns import play, take_back
from pondside._rules.chinese_checkers.position import StarPosition
from tests.engines.chinese_checkers.positions import WALLED_IN, crowded, game_from, scattered

TABLE_SIZES = pytest.mark.parametrize("players", [2, 3, 4, 6])
POSITION_FIELDS = "seat marbles empty distance vacant arrived key lowest idle_turns turns sums cost"


def engine_moves(game):
    state = load(game.referee, learned(game.players))
    return [read_move(game.position, move) for move in state.moves[0, : generate(state, 0)]]


def position_in(state):
    return {name: state[name].tolist() for name in POSITION_FIELDS.split()}


@pytest.mark.parametrize(
    ("players", "counts"),
    [
        (2, [1, 14, 196, 4760, 115600]),
        (3, [1, 14, 196, 2744, 66640]),
        (4, [1, 14, 199, 2786, 39601]),
        (6, [1, 14, 199, 2828, 40189]),
    ],
)
def test_perft_matches_the_known_counts(players, counts):
    assert [engine.perft(StarPosition.opening(players), depth) for depth in range(5)] == counts


@TABLE_SIZES
def test_the_generator_gives_the_moves_of_the_plain_rules(players):
    random = Random(players)
    for make in [scattered, crowded] * 40:
        game = make(players, random)
        assert sorted(engine_moves(game)) == sorted(game.legal_moves), game.position


@TABLE_SIZES
def test_perft_stops_where_the_plain_rules_see_a_target_filled(players):
    random = Random(players)
    for _ in range(6):
        game = crowded(players, random)
        expected = sum(len(game.play(move).legal_moves) for move in game.legal_moves)
        assert engine.perft(game.position, 2) == expected, game.position


def test_a_seat_that_cannot_move_passes():
    game = game_from(WALLED_IN)
    assert engine_moves(game) == ["pass"]


def test_perft_refuses_a_depth_that_it_has_no_room_for():
    with pytest.raises(ValueError, match="depth 47 at most"):
        engine.perft(StarPosition.opening(2), 48)


@TABLE_SIZES
def test_playing_a_move_keeps_the_state_as_if_it_were_loaded_afresh(players):
    random, network = Random(players), learned(players)
    game = scattered(players, random)
    state = load(game.referee, network)
    for _ in range(40):
        move = int(random.choice(state.moves[0, : generate(state, 0)]))
        before = position_in(state)
        play(state, 0, move)
        take_back(state, 0, move)
        assert position_in(state) == before
        play(state, 0, move)
        game = game.play(read_move(game.position, move))
        assert position_in(state) == position_in(load(game.referee, network))
