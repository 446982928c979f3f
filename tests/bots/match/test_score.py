from math import inf
from random import Random

import pytest

from pondside._bots.match.score import SPRT_BOUND, Score


def score_of(points, players=2):
    score = Score(players)
    for each in points:
        score.add(each)
    return score


def test_three_quarters_of_the_points_is_191_elo():
    score = score_of([1, 0.5] * 10)
    assert score.share == 0.75
    assert score.elo(score.share) == pytest.approx(190.85, abs=0.01)


def test_one_win_in_six_is_level_at_a_table_of_six():
    score = score_of([1, 0, 0, 0, 0, 0], players=6)
    assert score.elo(score.share) == pytest.approx(0)


def test_a_clean_sweep_still_has_a_lower_bound():
    score = score_of([1] * 20)
    assert score.interval == (pytest.approx(0.839, abs=0.001), 1)
    assert score.elo(1) == inf


def test_openings_that_decide_the_game_add_no_doubt():
    lopsided = score_of([1, 0] * 50).interval
    swinging = score_of([1, 1, 0, 0] * 25).interval
    assert swinging[0] < 0.4 < 0.48 < lopsided[0]


@pytest.mark.parametrize("truth", [0.5, 0.75, 0.95])
def test_the_interval_holds_the_truth_nineteen_times_in_twenty(truth):
    random = Random(1)
    matches = [score_of(random.random() < truth for _ in range(60)) for _ in range(500)]
    held = sum(low <= truth <= high for low, high in (match.interval for match in matches))
    assert 460 <= held <= 495


def test_the_sprt_leans_to_the_nearer_lead_and_waits_for_evidence():
    assert score_of([1, 1, 1, 0] * 40).likelihood(0, 50) > SPRT_BOUND
    assert score_of([1, 1, 0, 0, 1, 0] * 200).likelihood(0, 50) < -SPRT_BOUND
    assert abs(score_of([1, 1]).likelihood(0, 50)) < SPRT_BOUND
