import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser.play.screen import DRAWN_PIECES, GAMES, all_show, pieces_in

FRIENDS = ["me", "me"]
TWO_WAYS_TO_18 = "B:W6,7,14,15,32:B2,4"
# From q1 a chain climbs the left side: q1-o1-m5-k5.
LADDER = "1:l5,n1,p1,q1,m9,m10,m11,m12,m13,l12:a1,b1,b2,c1,c2,c3,d1,d2,d3,d4"
BRIGHTNESS = """async (png) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0, 1, 1);
    return canvas.getImageData(0, 0, 1, 1).data[1];
}"""


def between(a, b, part):
    return [start + (end - start) * part for start, end in zip(a, b, strict=True)]


def test_a_compulsory_jump_glows_and_another_piece_says_why_it_cannot_move(screen):
    screen.open_table("checkers", FRIENDS, position="B:W18,32:B4,15")
    expect(screen.page.locator(".obliged")).to_have_count(1)
    screen.click("4")
    expect(screen.log.locator("p").last).to_have_text(re.compile("You must jump: 15 can take 18.$"))
    expect(screen.page.locator(".lifted")).to_have_count(0)


def test_a_tap_on_the_piece_to_be_taken_says_where_to_land_and_keeps_the_jumper_lifted(screen):
    screen.open_table("checkers", FRIENDS, position="B:W18,32:B4,15").click("15", "18")
    expect(screen.remark).to_contain_text("Jump right over it")
    screen.click("22")
    expect(screen.remark).to_contain_text("Black jumped 15 to 22, and took one piece.")


def test_the_glow_of_a_compulsory_jump_stays_behind_its_piece(screen):
    screen.open_table("checkers", FRIENDS, position="B:W18,32:B4,15")
    piece = screen.page.locator(".obliged")
    box = piece.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    middle = {"x": x - 2, "y": y - 2, "width": 4, "height": 4}
    pulse = """(piece, colour) => {
        const frame = { scale: 1.1, background: colour };
        piece.animate([frame, frame], { duration: 1e9, pseudoElement: "::before" });
    }"""

    def brightness_with_glow(colour):
        piece.evaluate(pulse, colour)
        return screen.page.evaluate(BRIGHTNESS, list(screen.page.screenshot(clip=middle)))

    assert abs(brightness_with_glow("white") - brightness_with_glow("black")) < 50


def test_a_multi_jump_can_be_abandoned_part_way_and_made_another_way(screen):
    screen.open_table("checkers", FRIENDS, position=TWO_WAYS_TO_18)
    screen.click("2", "9")
    expect(screen.remark).to_contain_text("Keep jumping")
    expect(screen.page.locator(".jumped")).to_have_count(1)
    screen.page.keyboard.press("Escape")
    screen.shows(TWO_WAYS_TO_18)
    expect(screen.page.locator(".jumped")).to_have_count(0)
    screen.drag("2", "11")
    screen.drag("11", "18")
    all_show(["2x11x18"], screen)


def test_a_king_can_jump_in_a_circle_back_to_its_square(new_screen):
    screen = new_screen(reduced_motion="no-preference")
    screen.open_table("checkers", FRIENDS, position=TWO_WAYS_TO_18.replace("B2", "BK2"))
    screen.click("2", "9", "18", "11", "2")
    all_show(["2x9x18x11x2"], screen)


def test_a_man_is_crowned_as_it_lands(new_screen):
    screen = new_screen(reduced_motion="no-preference")
    screen.open_table("checkers", FRIENDS, position="B:W21:B27").click("27", "32")
    screen.shows("W:W21:BK32")
    expect(screen.log).to_contain_text("crowned a king")


def test_a_dot_marks_a_step_a_ring_a_jump_and_pointing_shows_the_route(screen):
    screen.open_table("chinese-checkers", FRIENDS, position=LADDER).click("q1")
    expect(screen.page.locator("[data-landing=step]")).to_have_count(1)
    expect(screen.page.locator("[data-landing=jump]")).to_have_count(3)
    expect(screen.cell("k5")).to_have_accessible_name(
        "k5, empty, move here: three hops up and left, six rows nearer"
    )
    screen.cell("k5").hover()
    assert screen.page.locator(".route .edge").get_attribute("d").count("Q") == 3


def test_stopping_short_of_a_chain_earns_a_tip_but_only_once(screen):
    screen.open_table("chinese-checkers", FRIENDS, position=LADDER).click("q1", "o1")
    expect(screen.remark).to_contain_text("tap only the farthest ring")
    screen.press("Undo")
    all_show([], screen)
    screen.play("q1-o1")
    all_show(["q1-o1"], screen)
    expect(screen.remark).not_to_contain_text("tap only the farthest ring")


def test_a_tap_goes_to_the_nearest_legal_choice_and_a_near_tie_to_neither(new_screen):
    screen = new_screen(has_touch=True, viewport={"width": 360, "height": 640})
    at = screen.open_table("chinese-checkers", FRIENDS).centres()
    tap = screen.page.touchscreen.tap
    tap(*between(at["n1"], at["m5"], 0.6))
    expect(screen.cell("n1")).to_have_accessible_name(re.compile("picked up"))
    tap(*between(at["m5"], at["m6"], 0.52))
    expect(screen.cell("n1")).to_have_accessible_name(re.compile("picked up"))
    tap(*between(at["m5"], at["m4"], 0.7))
    all_show(["n1-m5"], screen)


def test_a_finger_drags_a_marble_without_scrolling_the_page(new_screen):
    screen = new_screen(has_touch=True, is_mobile=True)
    at = screen.open_table("chinese-checkers", FRIENDS, position=LADDER).centres()
    finger = screen.page.context.new_cdp_session(screen.page)
    for kind, part in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)]:
        x, y = between(at["q1"], at["k5"], part)
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    all_show(["q1-o1-m5-k5"], screen)
    assert screen.page.evaluate("scrollY") == 0
    expect(screen.page.locator(".cells")).to_have_css("touch-action", "pinch-zoom")


def test_a_piece_dropped_nowhere_goes_back(screen):
    screen.open_table("checkers", FRIENDS).drag("11", "28")
    all_show([], screen)


def test_moves_made_while_others_are_still_in_the_air_are_all_kept(new_screen):
    screen = new_screen(reduced_motion="no-preference")
    screen.open_table("checkers", FRIENDS).press("More")
    screen.page.get_by_label("Slow").check()
    screen.press("Close")
    moves = ["9-14", "22-18", "5-9", "24-19"]
    for played, move in enumerate(moves):
        screen.click(*move.split("-"))
        screen.table_when(lambda table, played=played: len(table["moves"]) > played)
    all_show(moves, screen)


def test_a_move_chosen_while_the_other_side_thinks_is_played_when_it_can_be(pair):
    black, red = pair
    red.click("22", "18")
    black.play("9-13")
    all_show(["9-13", "22-18"], black, red)


def test_each_seat_leaves_a_trail(screen):
    screen.open_table("chinese-checkers", ["me", *["easy"] * 5]).play("n1-m5")
    expect(screen.page.locator(".trail")).to_have_count(6)


@pytest.mark.parametrize("game", GAMES)
def test_arrows_go_the_way_they_point_and_reach_every_cell_of_a_flipped_board(screen, game):
    screen.open_table(game, ["me"] * (2 if game == "checkers" else 3)).press("Flip board")
    # Key presses from the test would take a round trip each; there are four for every cell.
    steps = screen.page.evaluate(
        """() => [...document.querySelectorAll("[data-cell]")].flatMap((cell) =>
            ["Left", "Right", "Up", "Down"].map((way) => {
                cell.focus();
                const press = { key: `Arrow${way}`, bubbles: true };
                cell.dispatchEvent(new KeyboardEvent("keydown", press));
                return [cell.dataset.cell, way, document.activeElement.dataset.cell];
            }))"""
    )
    at = screen.centres()
    ways = {"Left": (0, -1), "Right": (0, 1), "Up": (1, -1), "Down": (1, 1)}
    for start, way, end in steps:
        axis, sign = ways[way]
        assert start == end or (at[end][axis] - at[start][axis]) * sign > 5
    reached = [steps[0][0]]
    for cell in reached:
        reached += {end for start, _, end in steps if start == cell} - set(reached)
    assert sorted(reached) == sorted(at)
    expect(screen.page.locator('#board [tabindex="0"]')).to_have_count(1)


def test_my_side_is_at_the_bottom_and_flip_board_turns_to_the_next_seat(screen):
    screen.open_table("chinese-checkers", ["easy", "me", "me"])
    for tip in ["e1", "e13", "q1"]:
        at = screen.centres()
        assert max(at, key=lambda hole: at[hole][1]) == tip
        screen.press("Flip board")
    assert screen.page.evaluate(DRAWN_PIECES) == pieces_in(screen.table["position"])


@pytest.mark.parametrize("game", GAMES)
def test_the_whole_game_fits_every_screen_and_nothing_shifts(screen, game):
    page = screen.open_table(game, ["me"] * (2 if game == "checkers" else 6)).page
    start = screen.table["position"]
    parts = page.locator("#board, #players, #headline, #tools button")
    for width, height in [(320, 568), (360, 640), (390, 844), (667, 375), (820, 1180), (1366, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        for box in [part.bounding_box() for part in parts.all()]:
            assert 0 <= box["x"] <= width - box["width"]
            assert 0 <= box["y"] <= height - box["height"]
        screen.shows(start)
        for box in [button.bounding_box() for button in page.locator("#tools button").all()]:
            assert min(box["width"], box["height"]) >= 44

    page.set_viewport_size({"width": 360, "height": 640})
    before = screen.centres()
    screen.press("Teach me")
    expect(page.locator(".mark.good")).to_be_attached()
    assert screen.centres() == before
    players, speech = (page.locator(part).bounding_box() for part in ("#players", "#status"))
    assert 0 <= players["y"] <= speech["y"] - players["height"]
    assert math.dist(*list(before.values())[1:3]) >= 26
