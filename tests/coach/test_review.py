import pytest

from pondside._bots.difficulty import choose_move
from pondside._coach import review as reviewing
from pondside._coach.course import follow
from pondside._coach.measures import Chances, Race
from pondside._coach.thought import finish
from pondside._rules.game import Game
from pondside._rules.games import starting_position


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(reviewing, "_FIRST_LOOK", 0.2)
    monkeypatch.setattr(reviewing, "_SECOND_LOOK", 0.1)


def review_of(start, moves):
    *progress, review = reviewing.think_review(finish(follow(start, moves)))
    assert progress == sorted(progress)
    assert all(0 <= share < 1 for share in progress)
    return review


def bots_game(name, seats, length):
    game = Game.begin(starting_position(name, len(seats)))
    while not game.outcome and len(game.moves) < length:
        game = game.play(choose_move(game, seats[game.seat - 1], seed=1))
    return game


def test_a_piece_given_away_is_a_moment_with_its_cause_and_a_better_move():
    start = starting_position("checkers", text="B:W22,24,30:B6,10,14")
    review = review_of(start, ["14-17", "22x13"])
    (moment,) = review.seats[0].moments
    assert (moment.index, moment.mark, moment.title) == (0, "blunder", "Move 1: a big mistake")
    assert moment.text.startswith("You played 14 to 17. It lets Red jump your piece on 17.")
    assert moment.hint.move == review.moves[0].better == "14-18"
    assert moment.position == str(start)
    assert review.graph[0][0] > 60 > 40 > review.graph[1][0]


@pytest.mark.parametrize("move", ["9-14", "10-14", "10-15", "11-16"])
def test_a_sound_first_move_is_no_fault(move):
    assert review_of(starting_position("checkers"), [move]).moves[0].mark in (None, "good")


def test_a_shot_that_was_found_is_praised_and_its_forced_moves_are_not():
    start = starting_position("checkers", text="B:W22,24,30:B6,10,14")
    review = review_of(start, ["14-18", "22x15", "10x19x28"])
    (moment,) = review.seats[0].moments
    assert (moment.mark, moment.hint.move) == ("good", "14-18")
    assert review.seats[1].summary == "You had no choices to make."
    assert review.seats[1].moments == []


@pytest.mark.parametrize(
    ("name", "seats", "measure"),
    [
        ("checkers", ["easy", "hard"], "chances"),
        ("chinese-checkers", ["easy", "hard"], "chances"),
        ("chinese-checkers", ["easy", "medium", "hard"], "moves"),
    ],
)
def test_every_seat_gets_three_moments_and_one_is_praise(name, seats, measure):
    game = bots_game(name, seats, length=30)
    review = review_of(game.start, game.moves)
    assert review.measure == measure
    assert len(review.graph) == len(review.moves) + 1 == len(game.moves) + 1
    assert review.graph[-1][0] < review.graph[-1][-1]
    assert any(moment.mark != "good" for moment in review.seats[0].moments)
    for seat, own in enumerate(review.seats, 1):
        assert len(own.moments) == 3
        assert "good" in [moment.mark for moment in own.moments]
        for moment in own.moments:
            assert game.start.seat_after(moment.index) == seat
            assert (moment.hint.move == game.moves[moment.index]) == (moment.mark == "good")
            assert ("in the race" in moment.text) == (measure == "moves" and moment.mark != "good")


def test_a_marble_may_take_a_longer_route_than_it_needs():
    moves = ["o1-m5-m7-o3", "d1-e5"]
    start = starting_position(
        "chinese-checkers", text="1:m6,n1,n2,n3,n4,o1,o2,p1,p2,q1:a1,b1,b2,c1,c2,c3,d1,d2,d3,d4"
    )
    assert [note.move for note in review_of(start, moves).moves] == moves


@pytest.mark.parametrize("position", [None, "W:W:B5"])
def test_a_game_with_no_moves_has_an_empty_review(position):
    review = review_of(starting_position("checkers", text=position), [])
    assert (len(review.graph), review.moves, review.seats[0].moments) == (1, [], [])


def test_losses_of_5_10_and_15_points_are_marked():
    marks = [Chances().fault(loss) for loss in (4.9, 5, 10, 15)]
    assert marks == [None, "inaccuracy", "mistake", "blunder"]
    assert Race().cost(1.0, -1.2) == "It cost you about 2 moves in the race."


@pytest.mark.parametrize("name", ["checkers", "chinese-checkers"])
def test_chances_rise_with_the_score_and_are_certain_only_at_the_end(name):
    position = starting_position(name)
    chances = [Chances().worth(position, score) for score in (-29_990, -2000, -50, 0, 50, 2000)]
    assert chances == sorted(set(chances))
    assert (chances[0], chances[3]) == (0, 50)
    assert chances[-1] < 100
