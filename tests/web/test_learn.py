import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from pondside._rules.pdn.reader import read_pdn

MOVES = ["11-15", "22-18", "15x22"]
GAMES = ["checkers", "chinese-checkers"]


@pytest.fixture
def web(server):
    with httpx.Client(base_url=server.url, timeout=120) as client:
        yield client


def finished_game(web, moves=MOVES, name=None):
    web.post("/api/players")
    if name:
        web.put("/_/name", json={"name": name})
    table = web.post("/api/tables", json={"game": "checkers", "seats": ["me", "me"]}).json()
    actions = f"/api/tables/{table['code']}/actions"
    for turn, move in enumerate(moves):
        web.post(actions, json={"type": "move", "move": move, "turn": turn}).raise_for_status()
    return web.post(actions, json={"type": "resign"}).json()["game_id"]


def until_reviewed(ask):
    progress = 0
    while not (answer := ask().raise_for_status().json())["review"]:
        assert progress <= answer["progress"] < 1
        progress = answer["progress"]
    return answer["review"]


def code_of(response):
    return response.status_code, response.json()["error"]["code"]


def test_replay_gives_the_position_and_its_legal_moves(web):
    body = {"game": "checkers", "start": "w:b1,15:w22.", "moves": ["22 18"]}
    replay = web.post("/_/replay", json=body).json()
    assert replay == {"position": "B:W18:B1,15", "legal_moves": ["15x22"]}


def test_a_brought_game_may_go_on_past_a_repetition(web):
    body = {
        "game": "checkers",
        "start": "B:WK32:BK1",
        "moves": ["1-5", "32-28", "5-1", "28-32"] * 2,
    }
    assert web.post("/_/replay", json=body).json()["legal_moves"] == []
    body["moves"].append("1-6")
    assert web.post("/_/replay", json=body).json()["legal_moves"] == ["32-27", "32-28"]


@pytest.mark.parametrize("route", ["replay", "opinion", "review"])
@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "chess"}, "bad-request"),
        ({"game": "checkers", "moves": ["11-18"]}, "illegal-move"),
        ({"game": "checkers", "moves": ["\ud800"]}, "malformed-move"),
        ({"game": "checkers", "moves": ["11-15"] * 2001}, "bad-request"),
        ({"game": "chinese-checkers", "start": "5:a1"}, "bad-position"),
        ({"game": "checkers", "start": "B:W1:B1"}, "bad-position"),
    ],
)
def test_a_bad_game_is_refused_with_its_cause(web, route, body, code):
    headers = {"content-type": "application/json"}
    assert code_of(web.post(f"/_/{route}", content=json.dumps(body), headers=headers)) == (
        422,
        code,
    )


def test_an_opinion_says_who_is_ahead_and_what_to_play(web):
    body = {"game": "checkers", "start": "B:W22,24,30:B6,10,14"}
    opinion = web.post("/_/opinion", json=body).json()
    assert opinion["hint"]["move"] == "14-18"
    assert opinion["summary"] == "Black is well ahead."
    assert sum(opinion["standing"]) == 100


def test_there_is_no_hint_in_an_opinion_of_a_finished_game(web):
    opinion = web.post("/_/opinion", json={"game": "checkers", "start": "W:W:B5"}).json()
    assert (opinion["hint"], opinion["summary"]) == (None, "Black has won.")


def test_a_review_is_computed_once_and_again_only_for_another_format(start_server):
    server = start_server()
    with httpx.Client(base_url=server.url, timeout=120) as web:
        url = f"/_/games/{finished_game(web)}/review"
        with ThreadPoolExecutor() as pool:
            first, second = pool.map(until_reviewed, [lambda: web.get(url)] * 2)
        assert first == second
        assert len(first["graph"]) == 4
        with closing(sqlite3.connect(server.db, isolation_level=None)) as database:
            assert json.loads(database.execute("SELECT review FROM games").fetchone()[0]) == first
            database.execute("""UPDATE games SET review = '{"format":1,"kept":true}'""")
            assert web.get(url).json()["review"]["kept"]
            database.execute("""UPDATE games SET review = '{"format":0,"kept":true}'""")
            assert until_reviewed(lambda: web.get(url)) == first


def test_a_brought_game_is_reviewed(web):
    body = {"game": "checkers", "moves": ["11-15", "23-18", "8-11", "18-14"]}
    review = until_reviewed(lambda: web.post("/_/review", json=body))
    assert [note["move"] for note in review["moves"]] == body["moves"]


@pytest.mark.parametrize("game", GAMES)
def test_the_puzzle_of_the_day_can_be_solved_by_its_own_answers(web, game):
    listed = web.get(f"/_/puzzles/{game}", params={"day": "2030-01-01"}).json()
    assert listed["today"] in [puzzle["id"] for puzzle in listed["puzzles"]]
    url = f"/_/puzzles/{game}/{listed['today']}"
    state = web.post(url, json={"moves": []}).json()
    while state["answer"]:
        state = web.post(url, json={"moves": [*state["moves"], state["answer"]]}).json()
    assert state["verdict"] == "solved"


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_lesson(web, game):
    assert len(web.get(f"/_/lessons/{game}").json()["steps"]) == 6


@pytest.mark.parametrize("path", ["puzzles/chess", "lessons/a.b", "games/1/review", "games/1/pdn"])
def test_what_is_not_there_is_not_found(web, path):
    assert web.get(f"/_/{path}").status_code == 404


@pytest.mark.parametrize("copies", [1, 200])
def test_an_upload_lists_its_games_good_and_bad(web, copies):
    text = '[Black "Zoë"]\n[White "Al"]\n1. 11-15 {Best} 23-19 *\n\n1. 11-15 23-14 *\n' * copies
    games = web.post("/_/pdn", content=text.encode("utf-16")).json()["games"]
    assert len(games) == 2 * copies
    assert (games[0]["title"], games[0]["lines"][0]["comments"]) == ("Zoë v Al", {"1": "Best"})
    assert games[1]["lines"][0]["moves"] == ["11-15"]
    assert "23-14" in games[1]["pdn"]
    assert games[1]["error"].startswith("Game 2, line 5, move 1 (23-14)")


def test_an_upload_holds_variations_as_deep_as_they_may_go(web):
    shuffle = ["32-28", "5-1", "28-32", "1-5"]
    nested = "".join(f"{move} ({move} " for move in (shuffle * 25))
    text = f'[FEN "B:WK32:BK1"] 1-5 {nested}{")" * 100} *'
    (game,) = web.post("/_/pdn", content=text).json()["games"]
    assert [line["after"] for line in game["lines"]] == list(range(101))


@pytest.mark.parametrize("size", [10, 10_000])
def test_an_upload_with_no_game_says_so(web, size):
    response = web.post("/_/pdn", content=b"a" * size)
    assert code_of(response) == (422, "bad-request")
    assert "no game here" in response.json()["error"]["message"]


def test_an_upload_over_two_megabytes_is_refused(web):
    assert code_of(web.post("/_/pdn", content=b" " * (2**21 + 1))) == (413, "too-large")


def test_a_download_reads_back_with_its_names_and_result(web):
    game_id = finished_game(web, name='A "B" \\')
    response = web.get(f"/_/games/{game_id}/pdn")
    assert response.headers["content-disposition"].startswith('attachment; filename="checkers-')
    (record,) = read_pdn(response.text)
    assert record.moves == MOVES
    assert record.tags["Black"] == 'A "B" \\'
    assert (record.tags["GameType"], record.tags["Result"]) == ("21", "1-0")
