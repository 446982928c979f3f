"""Reading an annotated game, and trying other moves in it."""

import re

from playwright.sync_api import expect

import pondside
from tests.browser.learn.steps import downloaded, paste, table_reached

ANNOTATED = """[Event "Club night"]
[Annotator "<i>Zoë</i>"]
[GameType "21"]

{A short one.} 1. 11-15! 23-19 ({Or the Single Corner:} 1... 22-18 2. 15x22
25x18 {<b>usual</b>} (2... 26x17?!)) 2. 8-11 (2. 1-32) *
"""


def open_game(learner, text):
    learner.page.goto("/learn")
    paste(learner, text)
    expect(learner.page.get_by_role("heading", level=1)).to_be_focused()
    return learner.page.locator("#where")


def move(learner, origin, landing):
    expect(learner.cell(origin)).to_have_accessible_name(re.compile("can move"))
    learner.cell(origin).click()
    learner.cell(landing).click()


def test_comments_are_read_variations_are_followed_and_the_download_keeps_both(learner, axe):
    page, where = learner.page, open_game(learner, ANNOTATED)
    comment = page.locator("#comment")
    expect(comment).to_have_text("A short one.")
    page.keyboard.press("ArrowRight")
    expect(where).to_have_text("1. Black 11-15 !")
    learner.press("Or 22-18")
    expect(comment).to_have_text("Or the Single Corner:")
    expect(learner.log).to_contain_text("Variation. Move 1. Red moved 22 to 18")
    page.keyboard.press("Enter")  # the focus has gone to Next move
    learner.press("Next move")
    expect(comment).to_have_text("<b>usual</b>")
    learner.press("2… 26x17 ?!", "Previous move")
    expect(page.locator("#moves [aria-current]")).to_have_text("2. 15x22")
    page.get_by_text("About this game").click()
    expect(page.get_by_role("definition")).to_contain_text(["<i>Zoë</i>"])
    expect(page.locator("#faults")).to_contain_text("move 2 (1-32)")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    axe(page)
    learner.press("Back to the game", "Next move")
    expect(where).to_have_text("1. Red 23-19")
    assert downloaded(learner).split() == ANNOTATED.split()


def test_a_move_on_the_board_follows_the_file_or_else_is_the_readers_own(learner):
    page, where = learner.page, open_game(learner, ANNOTATED)
    tries = page.get_by_role("group", name="Your try").get_by_role("button")
    move(learner, "11", "15")
    move(learner, "22", "18")
    expect(page.locator("#moves [aria-current]")).to_have_text("1… 22-18")
    page.keyboard.press("ArrowLeft")
    move(learner, "24", "20")
    expect(learner.cell("8")).to_have_accessible_name(re.compile("can move"))
    learner.button("Type a move").press("Enter")
    page.get_by_role("textbox").fill("8 11")
    learner.press("Play move")
    expect(where).to_have_text("2. Black 8-11")
    expect(tries).to_have_text(["1… 24-20", "2. 8-11"])
    expect(page.locator("#opinion")).to_contain_text("The move for Red is")
    learner.press("Play from here", "Start")
    tried = pondside.new_game("checkers").play("11-15").play("24-20").play("8-11")
    assert table_reached(learner)["start"] == tried.position
