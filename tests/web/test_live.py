import json
import socket as sockets

import pytest
from websockets.exceptions import ConnectionClosed

from tests.web.program import heard


def test_everyone_is_told_of_every_change(ann, ben, nobody):
    table = ann.open("me open")
    with ann.live(table) as player, nobody.live(table) as watcher:
        assert heard(player)["table"] == table
        assert heard(watcher)["table"]["status"] == "waiting"
        ben.do(table, "join")
        assert heard(player)["table"]["status"] == heard(watcher)["table"]["status"] == "playing"
        player.send(json.dumps({"type": "move", "move": "11-15", "turn": 0, "id": "a"}))
        answer = heard(player)
        assert (answer["id"], answer["table"]["moves"]) == ("a", ["11-15"])
        assert heard(watcher)["table"]["moves"] == ["11-15"]
        player.send('{"type": "ping"}')
        assert heard(player) == {"pong": True}, "the mover is not told twice"


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("nonsense", "bad-request"),
        (b"\xff", "bad-request"),
        ("[]", "bad-request"),
        ('{"type": {}, "id": []}', "bad-request"),
        ('{"type": "move", "move": "1-2", "turn": 0}', "illegal-move"),
        ('{"type": "move", "move": "11-15", "turn": 1}', "stale-turn"),
    ],
)
def test_a_refused_message_gets_the_error_and_the_line_stays_open(ann, message, code):
    with ann.live(ann.open("me me")) as line:
        heard(line)
        line.send(message)
        assert heard(line)["error"]["code"] == code
        line.send('{"type": "move", "move": "11-15", "turn": 0}')
        assert heard(line)["table"]["turn"] == 1


def test_a_watcher_cannot_act(ann, nobody):
    with nobody.live(ann.open("me me")) as line:
        heard(line)
        line.send('{"type": "resign"}')
        assert heard(line)["error"]["code"] == "no-token"


def test_a_missing_table_is_said_to_be_missing(nobody):
    with nobody.live({"code": "BCDFGH"}) as line:
        assert heard(line)["error"]["code"] == "no-table"


def test_a_message_that_is_too_large_closes_the_line(ann):
    with ann.live(ann.open("me me")) as line:
        heard(line)
        line.send(" " * 20_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            heard(line)


def test_a_watcher_that_stops_reading_holds_up_nobody(ann, nobody, server):
    table = ann.open("me me me me me me", "chinese-checkers")
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.setsockopt(sockets.IPPROTO_TCP, sockets.TCP_MAXSEG, 256)
    narrow.connect(("127.0.0.1", server.port))
    with nobody.live(table, sock=narrow, max_queue=1) as stalled, ann.live(table) as player:
        heard(player)
        for seconds in range(600):
            player.send(json.dumps({"type": "clock", "turn_seconds": 1000 + seconds}))
            last = heard(player)["table"]["version"]
        versions = [0]
        while versions[-1] < last:
            versions.append(heard(stalled)["table"]["version"])
    assert len(versions) < 600, "it really was stalled, and skipped to the latest table"


def test_nobody_is_paired_with_a_closed_tab(ann, ben, new_program):
    game = "chinese-checkers"
    left = ann.seek(game)
    assert left["status"] == "waiting"
    with ann.live(left) as tab:
        heard(tab)
    new_program()  # a write, which is queued behind the end of the lease
    waiting = ben.seek(game)
    assert (waiting["status"], ann.look(left)["status"]) == ("waiting", "over")
    ben.do(waiting, "leave")


def test_messages_sent_without_waiting_are_each_answered_in_order(ann):
    moves = [{"type": "move", "move": move, "turn": 0} for move in ("11-15", "9-13")]
    with ann.live(ann.open("me me")) as line:
        heard(line)
        for number, action in enumerate([moves[0], {"type": "back"}, moves[1], {"type": "undo"}]):
            line.send(json.dumps({**action, "id": number}))
        answers = [heard(line) for _ in range(4)]
    assert [answer["id"] for answer in answers] == [0, 1, 2, 3]
    assert [answer.get("table", {}).get("turn") for answer in answers] == [1, 1, None, 2]
