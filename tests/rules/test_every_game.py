"""What must hold for every game and table size."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pondside import RulesError
from pondside._rules.game import Game
from pondside._rules.games import GAMES, starting_position

TABLES = [(game, players) for game, rules in GAMES.items() for players in rules.table_sizes]


def perft(position, depth):
    if depth == 1:
        return len(position.moves)
    return sum(perft(position.after(move), depth - 1) for move in position.moves)


@pytest.mark.parametrize(
    ("game", "players", "counts"),
    [
        ("checkers", 2, [7, 49, 302, 1469, 7361, 36768, 179740]),
        ("chinese-checkers", 2, [14, 196, 4760, 115600]),
        ("chinese-checkers", 3, [14, 196, 2744, 66640]),
        ("chinese-checkers", 4, [14, 199, 2786, 39601]),
        ("chinese-checkers", 6, [14, 199, 2828, 40189]),
    ],
)
def test_perft(game, players, counts):
    start = starting_position(game, players)
    assert [perft(start, depth + 1) for depth in range(len(counts))] == counts


@pytest.mark.parametrize(("name", "players"), TABLES)
@settings(max_examples=2)
@given(dice=st.randoms(use_true_random=True))
def test_random_play_ends_and_replays(name, players, dice):
    game = Game.begin(starting_position(name, players))
    while not game.outcome:
        position = game.position
        assert GAMES[name].read(str(position)) == position
        assert position.seat == game.start.seat_after(len(game.moves))
        assert 0 < len(set(game.legal_moves)) == len(game.legal_moves)
        move = dice.choice(game.legal_moves)
        assert position.read_move(f" {move.upper()} ") == move
        game = game.play(move)
    assert game.legal_moves == ()
    assert Game.begin(game.start, game.moves) == game
    if game.outcome.winner:
        assert game.referee.places(game.outcome.winner)[game.outcome.winner - 1] == 1


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=300)
@given(text=st.text() | st.text("0123456789-xBWK:,.abnmq "))
def test_any_text_is_read_or_refused_by_the_rules(name, text):
    with suppress(RulesError):
        assert GAMES[name].read(text).game == name
    start = starting_position(name)
    with suppress(RulesError):
        assert start.after(start.read_move(text)) in map(start.after, start.moves)
