"""Reviewing a finished game, bringing one along, and setting up a position."""

import re

import pytest
from playwright.sync_api import expect

import pondside
from pondside._rules.pdn.reader import read_pdn
from tests.browser.learn.steps import downloaded, paste, table_reached

REVIEW_MS = 120_000  # a review gives way to everything else on a busy machine

# Black walks into a trap with its third move.
TRAP = "11-16 23-18 16-20 24-19 8-11 19-15 10x19 18-14 9x18 22x15x8 4x11 27-24 20x27 31x24x15x8"
RACE = "n1-m6 e4-f4 e10-f9 p1-n1-l6 e2-e4-g4 e12-e10-g8"
FILE = """[Event "Club night"]
[Black "Zoë"]
[White "<b>Sam</b>"]
1. 11-15 23-19 {The usual reply} 2. 8-11 22-17 *

[Event "Slip of the pen"]
1. 11-15 23-19 2. 15-20 *
"""


def finish(learner, moves):
    """Plays some moves in every seat, resigns, and gives the finished table."""
    request = learner.page.request
    request.post("/api/players")
    table = request.post("/api/tables", data={"game": "checkers", "seats": ["me"] * 2}).json()
    actions = f"/api/tables/{table['code']}/actions"
    for turn, move in enumerate(moves.split()):
        assert request.post(actions, data={"type": "move", "move": move, "turn": turn}).ok
    return request.post(actions, data={"type": "resign"}).json()


def test_an_earlier_game_is_reviewed_and_its_mistake_is_tried_again(learner, axe):
    page = learner.page
    table = finish(learner, TRAP)
    page.goto("/learn")
    earlier = page.get_by_role("link", name=re.compile("Checkers with .* 14 moves"))
    expect(earlier).to_be_visible()
    axe(page)
    earlier.click()
    expect(page.locator(".moment.good").first).to_be_visible(timeout=REVIEW_MS)
    review = page.request.get(f"/_/games/{table['game_id']}/review").json()["review"]
    moments = review["seats"][0]["moments"]
    expect(page.get_by_role("heading", level=3)).to_have_text([each["title"] for each in moments])
    page.get_by_text("All the moves").click()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        axe(page)

    slip = next(each for each in moments if each["mark"] != "good")
    card = page.locator(".moment.bad").first
    expect(card).to_contain_text(slip["hint"]["reason"])
    card.get_by_role("button", name="Show me").click()
    expect(learner.log).to_contain_text(f"Black moved {re.split('[-x]', slip['hint']['move'])[0]}")
    card.get_by_role("button", name="Try again").click()
    again = table_reached(learner)
    assert again["start"] == slip["position"]
    assert [seat["name"] for seat in again["seats"] if not seat["mine"]] == ["Hops"]


def test_a_shared_game_is_stepped_through_on_its_graph_by_keyboard(new_learner):
    player, friend = new_learner(permissions=["clipboard-read", "clipboard-write"]), new_learner()
    table = finish(player, TRAP)
    player.page.goto(f"/g/{table['game_id']}")
    player.press("Share")
    expect(player.page.get_by_role("status")).to_contain_text("Copied")

    page = friend.page
    page.goto(player.page.evaluate("navigator.clipboard.readText()"))
    expect(page.locator("#graph .line")).to_be_attached(timeout=REVIEW_MS)
    slider = page.get_by_role("slider", name="Move")
    slider.press("ArrowRight")
    expect(slider).to_have_attribute(
        "aria-valuetext", re.compile(r"Move 1\. Black moved 11 to 16.*chances: \d+ in 100")
    )
    expect(friend.log).to_contain_text("The move for Red is")
    slider.press("End")
    expect(page.locator("#study-board .piece")).to_have_count(15)
    assert 'GameType "21"' in downloaded(friend)


def test_a_race_for_three_is_reviewed_in_moves_and_read_back_from_its_download(learner, axe):
    page = learner.page
    page.goto("/learn")
    start = pondside.new_game("chinese-checkers", players=3).position
    paste(learner, f'[FEN "{start}"] {RACE}')
    learner.press("Review")
    expect(page.locator("#graph .line")).to_be_attached(timeout=REVIEW_MS)
    page.get_by_role("radio", name="Yellow").check()
    expect(page.locator("#standing")).to_have_text(re.compile("^Yellow is .* the pack"))
    axe(page)
    (record,) = read_pdn(downloaded(learner))
    assert record.moves == RACE.split()


def test_a_file_is_listed_with_its_faults_and_a_game_is_played_on_from(learner, axe):
    page = learner.page
    page.goto("/learn")
    with page.expect_file_chooser() as chooser:
        learner.press("Choose a file")
    file = {"name": "club.pdn", "mimeType": "", "buffer": FILE.encode("utf-16")}
    chooser.value.set_files(file)
    expect(page.get_by_role("status")).to_have_text("2 games, 1 with a fault.")
    expect(page.get_by_text(re.compile("Game 2, line 7.*15-20"))).to_be_visible()
    axe(page)

    game = page.get_by_role("button", name=re.compile("Zoë.*<b>Sam<"))
    game.click()
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    learner.press("Back")
    expect(game).to_be_focused()
    game.click()
    expect(learner.button("Next move")).to_be_visible()
    page.reload()
    learner.press("Next move", "Next move")
    expect(page.locator("#comment")).to_have_text("The usual reply")
    expect(page.locator("#opinion")).to_contain_text("The move for Black is")
    learner.press("Play from here")
    page.get_by_role("radio", name="Hard").check()
    axe(page)
    learner.press("Start")
    table = table_reached(learner)
    assert table["start"] == pondside.new_game("checkers").play("11-15").play("23-19").position
    assert [seat["difficulty"] for seat in table["seats"]] == [None, "hard"]


def test_a_long_file_is_searched(learner):
    page = learner.page
    page.goto("/learn")
    paste(learner, "".join(f'[Event "Round r{n}"]\n1. 11-15 *\n' for n in range(40)) + FILE)
    expect(page.locator("#brought li")).to_have_count(30)
    learner.press("More games")
    expect(page.locator("#brought li")).to_have_count(42)
    page.get_by_role("searchbox").fill("ZOË club")
    expect(page.get_by_role("status")).to_have_text("1 game.")
    page.get_by_role("searchbox").clear()
    page.get_by_role("switch").check()
    expect(page.locator("#brought li")).to_have_text([re.compile("Slip of the pen")])


def test_what_cannot_be_read_is_refused_with_the_reason(learner):
    page = learner.page
    page.goto("/learn")
    paste(learner, " ")
    expect(page.locator("#bring-problem")).to_contain_text("nothing to read")
    big = {"name": "big.pdn", "mimeType": "", "buffer": b" " * (2 * 1024 * 1024 + 1)}
    page.locator("#file").set_input_files(big)
    expect(page.locator("#bring-problem")).to_contain_text("more than 2 MB")


@pytest.mark.parametrize("game", ["checkers", "chinese-checkers"])
def test_a_pasted_position_of_either_game_gets_masters_opinion(learner, game):
    learner.page.goto("/learn")
    paste(learner, pondside.new_game(game).position)
    expect(learner.page.locator("#opinion")).to_contain_text("The move for")
    expect(learner.page.locator(f"#study-board .{game}-board")).to_be_visible()


def test_a_checkers_position_is_set_up_piece_by_piece(learner, axe):
    page = learner.page
    page.goto("/learn?game=checkers&setup")
    learner.press("Clear")
    learner.cell("9").tap()
    learner.cell("30").tap()  # a man is crowned there
    page.get_by_role("radio", name="Red king").check()
    for cell in ("18", "19", "19"):
        learner.cell(cell).press("Enter")
    page.get_by_role("radio", name="Red", exact=True).check()
    expect(page.get_by_label("The position as text")).to_have_value("W:WK18:B9,K30")
    axe(page)
    learner.press("Ask Master")
    expect(page.locator("#opinion")).to_contain_text("The move for Red is")
    assert '[FEN "W:WK18:B9,K30"]' in downloaded(learner)


def test_an_impossible_star_is_refused_until_it_is_mended(new_learner):
    learner = new_learner(expected_errors=["422"])
    page = learner.page
    page.goto("/learn?game=chinese-checkers&setup")
    page.get_by_role("radio", name="3").check()
    learner.cell("i5").tap()
    learner.press("Play from here")
    expect(page.locator("#setup-problem")).to_contain_text("11")
    learner.cell("q1").tap()
    learner.press("Play from here", "Start")
    table = table_reached(learner)
    assert table["start"].startswith("1:i5,n1,")
    assert len(table["seats"]) == 3
