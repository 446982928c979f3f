from random import Random

import pytest

from pondside._rules.game import Game
from pondside._rules.games import starting_position
from pondside._rules.pdn.reader import read_pdn
from pondside._rules.pdn.writer import record_of, write_pdn
from pondside._rules.position import Outcome


def clean(text):
    return "\n".join(map(write_pdn, read_pdn(text)))


def test_tags_comments_marks_and_variations_survive():
    text = (
        '{From the club}\n[Event "Cup"] [annotator "A \\"Z\\""]\n'
        "11x15! {best} 22-18 (23-19 $1 8-11 (9-14?!)) 15-22 25-18 resigns 1-0 {Well played}"
    )
    assert clean(text) == (
        '[Event "Cup"]\n[Annotator "A \\"Z\\""]\n[Result "1-0"]\n[GameType "21"]\n\n'
        "{From the club} 1. 11-15! {best} 1... 22-18 (1... 23-19 $1 2. 8-11 (2. 9-14?!))\n"
        "2. 15x22 25x18 {resigns Well played} *\n"
    )
    assert clean(clean(text)) == clean(text)


def test_what_could_not_be_read_is_kept_as_a_comment():
    assert clean("1. 11-15 22-15 2. 9-14 {hm} 1-0").endswith(
        "1. 11-15 {Not read from here: 22-15 2. 9-14 (hm) 1-0} *\n"
    )


def test_a_set_up_position_is_written_with_who_moves_first():
    start = starting_position("checkers", text="W:W27:B5")
    assert write_pdn(record_of(start, ["27-23", "5-9"], None)) == (
        '[Result "*"]\n[GameType "21"]\n[FEN "W:W27:B5"]\n\n1... 27-23 2. 5-9 *\n'
    )


@pytest.mark.parametrize(
    ("name", "players", "outcome", "result"),
    [
        ("checkers", 2, Outcome(1, "no-move"), "1-0"),
        ("checkers", 2, Outcome(None, "agreed"), "1/2-1/2"),
        ("checkers", 2, Outcome(None, "abandoned"), "*"),
        ("chinese-checkers", 3, Outcome(2, "filled"), "0-1-0"),
    ],
)
def test_the_result_gives_each_seat_its_points(name, players, outcome, result):
    assert record_of(starting_position(name, players), [], outcome).tags["Result"] == result


@pytest.mark.parametrize(
    ("name", "players"), [("checkers", 2), *(("chinese-checkers", size) for size in (2, 3, 4, 6))]
)
def test_a_written_game_reads_back(name, players):
    random, game = Random(players), Game.begin(starting_position(name, players))
    while not game.outcome and len(game.moves) < 150:
        game = game.play(random.choice(game.legal_moves))
    text = write_pdn(record_of(game.start, game.moves, game.outcome, ["A {b} ]"] * players))
    (record,) = read_pdn(text)
    assert (record.start, tuple(record.moves), record.error) == (game.start, game.moves, None)
    assert max(map(len, text.splitlines())) <= 80
