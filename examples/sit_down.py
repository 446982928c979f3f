"""Seats `bot.py` at a checkers table. Try: python examples/sit_down.py INVITATION_LINK"""

import json
import sys
from typing import Any
from urllib.request import Request, urlopen

from bot import choose

site, _, code = sys.argv[1].rpartition("/t/")
headers = {"Content-Type": "application/json"}


def ask(path: str, body: object = None) -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{site}/api/{path}", data, headers)) as answer:
        return json.load(answer)


headers["Authorization"] = f"Bearer {ask('players', {})['token']}"
table = ask(f"tables/{code}/actions", {"type": "join"})
while table["status"] != "over":
    if table["status"] == "playing" and table["seats"][table["seat"] - 1]["mine"]:
        move = choose(table["start"], table["moves"])
        table = ask(f"tables/{code}/actions", {"type": "move", "move": move, "turn": table["turn"]})
    else:
        table = ask(f"tables/{code}?after={table['version']}")
print(table["outcome"])
