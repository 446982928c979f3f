"""How fast the board answers a tap, and its frame rate: `python -m benchmarks.board_feel`.

A phone-sized Chromium, its CPU slowed fourfold, plays by touch against Medium bots. A tap's time
is the browser's own Event Timing: from the touch until the next frame is on the screen, in steps
of 8 ms and never less than 16. Frames are timed while a piece is in the air.
"""

import re
import tempfile
from pathlib import Path
from statistics import mean, median, quantiles

import typer
from playwright.sync_api import Browser, Page, expect

import pondside
from benchmarks.rig.browser import chromium
from benchmarks.rig.server import Server

TABLES = (("checkers", 2), ("chinese-checkers", 2), ("chinese-checkers", 6))
SHORTEST_REPORTED_MS = 16
LATE_FRAME_MS = 25

RECORD = """() => {
    window.taps = {};
    window.frameGaps = [];
    new PerformanceObserver((list) => {
        for (const { interactionId: id, duration } of list.getEntries()) {
            if (id) taps[id] = Math.max(taps[id] ?? 0, duration);
        }
    }).observe({ type: "event", durationThreshold: 16 });
    const flying = document.getElementsByClassName("flying");
    let last = 0;
    requestAnimationFrame(function frame(now) {
        if (last) frameGaps.push(now - last);
        last = flying.length && now;
        requestAnimationFrame(frame);
    });
}"""

CENTRES = """() => Object.fromEntries([...document.querySelectorAll("[data-cell]")].map((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return [cell.dataset.cell, [x + width / 2, y + height / 2]];
}))"""


def play(page: Page, code: str, turns: int) -> int:
    """Plays so many turns at a person's pace, and says how many taps that took."""
    centres, taps = page.evaluate(CENTRES), 0
    for _ in range(turns):
        expect(page.locator("#headline")).to_have_text(re.compile("Your|win|draw"), timeout=30_000)
        page.wait_for_timeout(900)
        table = page.request.get(f"/api/tables/{code}").json()
        if table["outcome"]:
            break
        game = pondside.new_game(table["game"], position=table["position"])
        move = str(pondside.choose_move(game, difficulty="medium", seed=1))
        path = re.split("[-x]", move)
        for cell in path if "x" in move else (path[0], path[-1]):
            page.touchscreen.tap(*centres[cell])
            page.wait_for_timeout(300)
            taps += 1
    return taps


def measure(browser: Browser, url: str, game: str, players: int, turns: int, slowdown: int) -> str:
    page = browser.new_page(
        base_url=url, viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
    )
    page.request.post("/api/players")
    seats = ["me", *["medium"] * (players - 1)]
    code = page.request.post("/api/tables", data={"game": game, "seats": seats}).json()["code"]
    page.goto(f"/t/{code}")
    expect(page.locator("#headline")).to_have_text("Your turn")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.evaluate(RECORD)
    count = play(page, code, turns)
    reported, gaps = page.evaluate("[Object.values(taps), frameGaps]")
    page.close()
    taps = [*reported, *[SHORTEST_REPORTED_MS] * (count - len(reported))]
    return (
        f"{game}, {players} players: {len(taps)} taps, median {median(taps):.0f} ms,"
        f" 95% within {quantiles(taps, n=20, method='inclusive')[-1]:.0f} ms,"
        f" slowest {max(taps):.0f} ms; {len(gaps)} frames at {1000 / mean(gaps):.1f} a second,"
        f" {mean(gap > LATE_FRAME_MS for gap in gaps):.1%} late"
    )


def main(turns: int = 10, slowdown: int = 4) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "pond.sqlite3") as server,
        chromium() as browser,
    ):
        for game, players in TABLES:
            print(measure(browser, server.url, game, players, turns, slowdown), flush=True)


if __name__ == "__main__":
    typer.run(main)
