import shlex
import sys
from random import Random

import pytest

from pondside._bots.match import players
from pondside._bots.match.match import Match
from pondside._bots.match.openings import varied_openings
from pondside._bots.match.players import Player, read_player
from pondside._bots.match.report import report
from pondside._rules.games import starting_position

PROGRAM = """
import json, sys, time, pondside
{at_start}
for asked, line in enumerate(sys.stdin):
    request = json.loads(line)
    game = pondside.new_game("checkers", position=request["position"])
    for move in request["moves"]:
        game = game.play(move)
    if asked == 3:
        {at_third_move}
    print(game.legal_moves[0])
"""


class Scripted(Player):
    def __init__(self, choose):
        self.name = "scripted"
        self.choose = lambda game, seed: choose(game)


def first_move():
    return Scripted(lambda game: game.legal_moves[0])


def program(at_start="", at_third_move="pass"):
    source = PROGRAM.format(at_start=at_start, at_third_move=at_third_move)
    return read_player(shlex.join([sys.executable, "-c", source]), ms=1)


def play(match, games, name="checkers", seats=2):
    openings = varied_openings(starting_position(name, seats), Random(1))
    return list(match.play(openings, games, Random(1)))


def test_a_has_every_seat_of_each_opening():
    results = play(Match(first_move(), first_move()), 6, "chinese-checkers", seats=3)
    assert [result.seat for result in results] == [1, 2, 3, 1, 2, 3]
    assert len({result.game.moves[:6] for result in results}) == 2


def test_a_program_that_plays_like_its_rival_scores_half_and_need_not_flush(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    match = Match(program(), first_move())
    play(match, 4)
    assert not match.forfeits
    assert "Score: 50.0% for A" in report(match)
    assert "Elo: +0 (95% interval" in report(match)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("sys.exit(1)", "B crashed"),
        ("time.sleep(60)", "B hung"),
        ("print('1-32')", "B played an illegal move, '1-32'"),
        ("sys.stdout.buffer.write(b'\\xff' * 10**7)", "B played an illegal move"),
    ],
)
def test_a_faulty_program_loses_the_game_and_is_started_again(fault, words, monkeypatch):
    if "hung" in words:
        monkeypatch.setattr(players, "HANG_SECONDS", 1)
    match = Match(first_move(), program(at_third_move=fault))
    results = play(match, 2)
    assert [result.points for result in results] == [1, 1]
    assert f"Game 1 forfeited: {words}" in report(match)
    assert f"Game 2 forfeited: {words}" in report(match)


def test_a_slow_start_is_no_hang_and_is_not_timed(monkeypatch):
    monkeypatch.setattr(players, "HANG_SECONDS", 1)
    match = Match(program(at_start="time.sleep(1.5)"), first_move())
    play(match, 1)
    assert not match.forfeits
    assert max(match.a.seconds) < 1.5


def test_the_sprt_stops_a_one_sided_match_at_the_end_of_an_opening():
    match = Match(first_move(), Scripted(lambda game: "resign"), sprt=(0, 50))
    assert len(play(match, 1000)) == 40
    assert "accepts +50" in report(match)


def test_a_name_that_is_no_difficulty_and_no_command_is_refused():
    with pytest.raises(ValueError, match=r"neither a difficulty.*python bot\.py"):
        read_player("mastre", ms=1)
