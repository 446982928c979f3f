import pytest

from pondside._rules.pdn.lines import Line, lines_of
from pondside._rules.pdn.reader import read_pdn


def lines_in(text, most_moves=100):
    (record,) = read_pdn(f'[Event "Notes"]\n{text} *')
    return lines_of(record, most_moves)


def test_notes_belong_to_the_move_before_them():
    assert lines_in("{First} 1. 11-15! {The usual} move 23-19 $2 $14") == [
        Line(None, 0, ["11-15", "23-19"], {1: "!", 2: "? $14"}, {0: "First", 1: "The usual move"})
    ]


def test_a_variation_leaves_its_parent_before_the_move_that_it_replaces():
    text = "1. 11-15 23-19 ({Or} 22-18 15-22 25-18 (26-17 {rare})) 2. 8-11 (9-14)"
    assert lines_in(text) == [
        Line(None, 0, ["11-15", "23-19", "8-11"]),
        Line(0, 1, ["22-18", "15x22", "25x18"], comments={1: "Or"}),
        Line(1, 3, ["26x17"], comments={4: "rare"}),
        Line(0, 2, ["9-14"]),
    ]


def test_variations_at_one_move_are_siblings_however_they_are_nested():
    assert lines_in("1. 11-15 (9-13 (9-14))") == lines_in("1. 11-15 (9-13) (9-14)")


@pytest.mark.parametrize(
    ("variation", "comments"),
    [
        ("(a good start)", [{1: "(a good start)"}]),
        ("(1-32 {no} 22-18)", [{1: "(Cannot be played: 1. 1-32 no 1... 22-18)"}]),
        ("(9-13 22-15 (22-18))", [{}, {1: "Cannot be played: 1... 22-15 (1... 22-18)"}]),
        ("()", [{}]),
    ],
)
def test_what_cannot_be_played_can_still_be_read(variation, comments):
    assert [line.comments for line in lines_in(f"1. 11-15 {variation}")] == comments


def test_no_line_goes_past_the_most_moves():
    lines = lines_in("1. 11-15 (9-13 22-18 10-15) 23-19 2. 8-11 (9-14)", most_moves=2)
    assert [line.moves for line in lines] == [["11-15", "23-19"], ["9-13", "22-18"]]
