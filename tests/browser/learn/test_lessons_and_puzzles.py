import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.screen import GAMES, cells_to_touch

FITS = "document.documentElement.scrollHeight <= innerHeight"
UNRINGED = "getComputedStyle(document.activeElement).outlineStyle === 'none'"


def attempt(learner, game, puzzle, moves):
    return learner.page.request.post(f"/_/puzzles/{game}/{puzzle}", data={"moves": moves}).json()


def listing(learner, game):
    return learner.page.request.get(f"/_/puzzles/{game}").json()["puzzles"]


def solve(learner, game, puzzle, make_move):
    state = attempt(learner, game, puzzle, [])
    while state["verdict"] != "solved":
        first = learner.cell(cells_to_touch(state["answer"])[0])
        expect(first).to_have_accessible_name(re.compile("can move"))
        make_move(state["answer"])
        state = attempt(learner, game, puzzle, [*state["moves"], state["answer"]])
        expect(learner.log).to_contain_text(state["message"])


@pytest.mark.parametrize("game", GAMES)
def test_the_lesson_is_finished_by_tapping_on_the_smallest_phone(learner, axe, game):
    page = learner.page
    lesson = page.request.get(f"/_/lessons/{game}").json()
    page.goto(f"/learn?game={game}&lesson")
    places = set()
    for step in lesson["steps"]:
        expect(page.locator("#words")).to_have_text(step["text"])
        assert page.evaluate(FITS)
        places.add(str(page.locator(".board").bounding_box()))
        for cell in re.findall(r"\b[a-q]?\d+\b", step["text"]):
            expect(learner.cell(cell)).to_have_class(re.compile("named"))
        assert page.evaluate(f"!document.querySelector('.cells > :focus') || {UNRINGED}")
        learner.tap(*cells_to_touch(next(iter(step["answers"]))))
        expect(page.locator("#words")).to_have_text(step["praise"])
        learner.press("Next")
    assert len(places) == 1, "the board never shifts"
    expect(page.get_by_role("link", name="Play Hops")).to_be_focused()
    axe(page)
    page.get_by_role("link", name="Back to Learn").click()
    expect(page.get_by_text("Done", exact=True)).to_be_visible()


def test_a_double_tap_goes_one_step_on_a_reload_stays_there_and_the_trick_is_played_out(learner):
    page = learner.page
    page.goto("/learn?game=checkers&lesson#4")
    learner.button("Skip this step").dblclick()
    page.reload()
    expect(page.get_by_text("Step 5 of")).to_be_visible()
    learner.press("Skip this step")
    learner.tap("14", "18")
    expect(learner.log).to_contain_text("taking 15 and 24")


def test_a_wrong_move_in_the_lesson_is_put_back_and_the_keyboard_goes_on(learner, axe):
    page = learner.page
    step = page.request.get("/_/lessons/chinese-checkers").json()["steps"][0]
    page.goto("/learn?game=chinese-checkers&lesson")
    expect(learner.log).to_contain_text(step["text"])
    axe(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    learner.key("o2", "m8")
    expect(learner.log).to_contain_text(step["retry"])
    learner.key("n2", "m6")
    expect(learner.button("Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text("Step 2 of")).to_be_visible()
    assert learner.focused_cell()


@pytest.mark.parametrize("game", GAMES)
def test_a_solved_puzzle_is_remembered_and_the_next_one_follows(learner, axe, game):
    page, puzzles = learner.page, listing(learner, game)
    page.goto(f"/learn?game={game}")
    page.get_by_role("link", name="Next puzzle").click()
    solve(learner, game, puzzles[0]["id"], lambda move: learner.tap(*cells_to_touch(move)))
    assert page.evaluate(FITS)
    axe(page)
    learner.press("Next puzzle")
    expect(page).to_have_url(re.compile(f"puzzle={puzzles[1]['id']}$"))
    page.get_by_role("link", name="Back to Learn").click()
    page.get_by_text(f"1 of {len(puzzles)} solved").click()
    expect(page.get_by_role("link", name=re.compile("^Puzzle 1: .*, solved"))).to_be_visible()


def test_a_hard_puzzle_is_solved_by_typing_after_a_wrong_try_and_a_hint(learner):
    page, puzzle = learner.page, listing(learner, "checkers")[-1]["id"]
    state = attempt(learner, "checkers", puzzle, [])
    tries = ((move, attempt(learner, "checkers", puzzle, [move])) for move in state["legal_moves"])
    wrong, refusal = next(each for each in tries if each[1]["verdict"] == "wrong")

    def type_move(move):
        learner.button("Type a move").focus()
        page.keyboard.press("Enter")
        page.keyboard.type(f"{move}\n")

    page.goto(f"/learn?game=checkers&puzzle={puzzle}")
    expect(learner.log).to_contain_text(state["task"])
    type_move(wrong)
    expect(learner.log).to_contain_text(refusal["message"])
    learner.press("Hint", "Show me")
    expect(learner.log).to_contain_text(f"Move {cells_to_touch(state['answer'])[0]} to")
    solve(learner, "checkers", puzzle, type_move)
    expect(learner.button("Try it alone")).to_be_visible()
    page.goto("/learn")
    expect(page.get_by_text(re.compile(r"^0 of \d+ solved"))).to_be_visible()


def test_the_puzzle_of_the_day_follows_the_visitors_own_calendar(new_learner):
    learner = new_learner(timezone_id="Pacific/Auckland")
    learner.page.clock.set_fixed_time("2030-03-01T20:00:00Z")
    today = learner.page.request.get("/_/puzzles/checkers?day=2030-03-02").json()["today"]
    learner.page.goto("/learn?game=checkers&puzzle")
    expect(learner.page).to_have_url(re.compile(f"puzzle={today}$"))
    expect(learner.page.get_by_role("heading", level=1)).to_have_text("Puzzle of the day")


def test_a_move_made_while_offline_is_put_back_and_can_be_made_again(new_learner):
    learner = new_learner(expected_errors=["ERR_INTERNET_DISCONNECTED"])
    page, puzzle = learner.page, listing(learner, "checkers")[0]["id"]
    state = attempt(learner, "checkers", puzzle, [])
    page.goto(f"/learn?game=checkers&puzzle={puzzle}")
    expect(learner.log).to_contain_text(state["task"])
    page.context.set_offline(True)
    learner.tap(*cells_to_touch(state["answer"]))
    expect(learner.log).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    solve(learner, "checkers", puzzle, lambda move: learner.tap(*cells_to_touch(move)))
