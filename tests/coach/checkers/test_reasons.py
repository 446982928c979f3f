from itertools import chain, count, islice

import pytest

from pondside._coach.checkers.subject import harm
from pondside._coach.hints import analyse
from pondside._coach.thought import finish
from pondside._engines.engine import Budget
from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.game import Game
from tests.coach.checkers.claims import Case, claim
from tests.coach.claims import check_line, hint_for, positions


def some_positions(how_many, first_seed):
    games = (positions(CheckersPosition.opening(), seed) for seed in count(first_seed))
    return islice(chain.from_iterable(games), how_many)


def check(game, hint):
    check_line(game, hint)
    case = Case(game, hint.move, [step.move for step in hint.line])
    claim.check(hint.reason, case)
    assert {"Black", "Red"}.intersection(hint.reason.split()) <= {case.rival}


def test_every_claim_of_a_hint_is_true():
    for game in some_positions(1200, first_seed=0):
        check(game, hint_for(game))


def test_every_claim_against_a_poor_move_is_true():
    said = 0
    for game in some_positions(150, first_seed=100):
        best, played = (finish(analyse(game, Budget(3000), m)) for m in ((), game.legal_moves[:1]))
        if text := harm(game, played, best):
            claim.check(text, Case(game, played.move, played.line))
            said += 1
    assert said > 10


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        ("B:W18:B14", "14x23", "Red will have no pieces left"),
        ("B:W18,29,30:B3,4,14", "14x23", "You must jump when you can. This takes the piece on 18."),
        ("B:W8,14,23,29:B3,9", "9x18x27", "there are 2 ways. This one takes the most: 2 pieces"),
        ("B:W21,22,24,30,32:B1,2,6,10,14", "14-18", "Give 1 piece to take 2!"),
        (
            "B:W19,24,28,29,30:B1,2,4,7,15",
            "7-10",
            "15 and 7. This fills 10, so there is nowhere",
        ),
        ("B:W23,29,30,31:B1,2,5,9,14", "14-18", "You are 1 piece ahead, so trade"),
        ("B:W17,20,21,28:B1,2,3,26", "26-31", "This makes your piece a king!"),
        ("B:W20,21,28,29:B1,2,3,18", "18-23", "2 steps from the far row, and the way is open"),
        ("B:W21-32:B1-12", "11-15", "This takes the centre with your piece on 15."),
        ("B:WK32:BK1,K2", "2-7", "by heart. You can win within"),
        ("B:WK32:BK1", "1-5", "With best play it is a draw"),
        ("W:WK32:BK1,K2", "32-27", "this move holds out the longest"),
    ],
)
def test_a_move_gets_the_reason_that_a_teacher_would_give(position, move, words):
    game = Game.begin(CheckersPosition.read(position))
    hint = hint_for(game, move, nodes=20_000)
    check(game, hint)
    assert words in hint.reason


def test_no_win_is_promised_that_the_forty_move_rule_would_spoil():
    def shuffles(game, seen):
        if len(game.moves) == 78:
            yield game
        for onward in map(game.play, game.legal_moves):
            if onward.position not in seen and "x" not in str(onward.legal_moves):
                yield from shuffles(onward, seen | {onward.position})

    game = next(shuffles(Game.begin(CheckersPosition.read("B:WK32:BK1,K2")), set()))
    assert "You can win" in hint_for(Game.begin(game.position)).reason
    assert "You can win" not in hint_for(game).reason


def test_a_false_number_is_caught():
    game = Game.begin(CheckersPosition.read("B:W21,22,24,30,32:B1,2,6,10,14"))
    hint = hint_for(game, "14-18")
    case = Case(game, hint.move, [step.move for step in hint.line])
    with pytest.raises(AssertionError, match="is false"):
        claim.check(hint.reason.replace("take 2", "take 3"), case)
