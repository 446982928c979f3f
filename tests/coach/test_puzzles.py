import json
from datetime import date, timedelta

import pytest

from pondside._coach.chinese_checkers.rows import gain
from pondside._coach.puzzles import Puzzle, attempt, puzzle_of_the_day, puzzles_of
from pondside._rules.errors import RulesError
from pondside._rules.game import Game
from pondside._rules.games import starting_position
from training.coach import proofs

GAMES = ["checkers", "chinese-checkers"]
PROOFS = {
    "shot": proofs.shot_answers,
    "ending": proofs.ending_answers,
    "jump": proofs.jump_answers,
    "home": proofs.home_answers,
}
SHOT = Puzzle("shot", 1, "B:W22,24,30:B6,10,14", 1, {"14-18": ("22x15", {"10x19x28": None})})


def ends(game, answers):
    for move, onward in answers.items():
        if onward:
            yield from ends(game.play(move).play(onward[0]), onward[1])
        else:
            yield game.play(move)


@pytest.mark.parametrize("name", GAMES)
def test_there_are_200_puzzles_from_easy_to_hard(name):
    stars = [puzzle.stars for puzzle in puzzles_of(name).values()]
    assert len(stars) >= 200
    assert stars == sorted(stars)
    assert set(stars) == {1, 2, 3}


@pytest.mark.parametrize("name", GAMES)
def test_every_accepted_answer_does_what_its_task_asks(name):
    for puzzle in puzzles_of(name).values():
        start = starting_position(name, text=puzzle.start)
        solved = list(ends(Game.begin(start), puzzle.answers))
        assert solved
        for game in solved:
            if puzzle.kind == "jump":
                assert gain(start, game.moves[0]) == max(gain(start, m) for m in start.moves)
            elif puzzle.kind == "shot":
                won, lost = (sum(m.count("x") for m in game.moves[side::2]) for side in (0, 1))
                assert won - lost >= puzzle.goal
            else:
                assert game.outcome.winner == start.seat
                assert len(game.moves[::2]) <= puzzle.goal


@pytest.mark.parametrize("name", GAMES)
def test_a_fresh_proof_finds_the_same_answers(name):
    for puzzle in list(puzzles_of(name).values())[::8]:
        answers = PROOFS[puzzle.kind](starting_position(name, text=puzzle.start), puzzle.goal)
        assert json.loads(json.dumps(answers)) == puzzle.answers


def test_every_puzzle_has_its_day_before_any_has_two():
    days = [date(2030, 1, 1) + timedelta(days) for days in range(len(puzzles_of("checkers")))]
    assert {puzzle_of_the_day("checkers", day).id for day in days} == set(puzzles_of("checkers"))


def test_a_right_move_is_answered_and_the_last_one_solves_it():
    assert attempt("checkers", SHOT, []).task.startswith("You are Black.")
    going = attempt("checkers", SHOT, ["14-18"])
    assert (going.verdict, going.reply, going.answer) == ("right", "22x15", "10x19x28")
    done = attempt("checkers", SHOT, [*going.moves, "10x28"])
    assert (done.verdict, done.legal_moves, done.answer) == ("solved", (), None)


def test_a_wrong_move_is_taken_back():
    tried = attempt("checkers", SHOT, ["14-17"])
    assert (tried.verdict, tried.moves, tried.position) == ("wrong", (), SHOT.start)


def test_moves_after_the_end_are_refused():
    with pytest.raises(RulesError, match="after the puzzle has stopped"):
        attempt("checkers", SHOT, ["14-17", "22x13", "10-14"])


def test_a_marble_may_reach_the_answer_by_any_route():
    start = "1:m6,n1,n2,n3,n4,o1,o2,p1,p2,q1:a1,b1,b2,c1,c2,c3,d1,d2,d3,d4"
    puzzle = Puzzle("jump", 1, start, 2, {"o1-m7": None})
    assert attempt("chinese-checkers", puzzle, ["o1-m5-m7"]).verdict == "solved"
