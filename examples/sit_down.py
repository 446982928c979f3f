"""Seats `bot.py` at a checkers table. Try: python examples/sit_down.py INVITATION_LINK"""

import json
import sys
from http import HTTPStatus
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from bot import choose


def play(site: str, code: str) -> Any:
    headers = {"Content-Type": "application/json"}

    def ask(path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(f"{site}/api/{path}", data, headers)) as answer:
            return json.load(answer)

    here = f"tables/{code}"
    if ask(here)["game"] != "checkers":
        sys.exit("This bot plays only checkers.")
    headers["Authorization"] = f"Bearer {ask('players', {})['token']}"
    table = ask(f"{here}/actions", {"type": "join"})
    while table["status"] != "over":
        if table["status"] == "playing" and table["seats"][table["seat"] - 1]["mine"]:
            move = choose(table["start"], table["moves"])
            try:
                table = ask(
                    f"{here}/actions", {"type": "move", "move": move, "turn": table["turn"]}
                )
                continue
            except HTTPError as refusal:
                if refusal.code != HTTPStatus.CONFLICT:  # else the table moved on meanwhile
                    raise
        table = ask(f"{here}?after={table['version']}")
    return table["outcome"]


if __name__ == "__main__":
    site, _, code = "".join(sys.argv[1:]).rpartition("/t/")
    if not site.startswith(("http://", "https://")):
        sys.exit("Give a table's link, such as http://127.0.0.1:8000/t/K7M2QX")
    try:
        print(play(site, code))
    except OSError as error:
        if isinstance(error, HTTPError) and error.headers.get_content_subtype() == "json":
            sys.exit(json.load(error)["error"]["message"])
        sys.exit(f"Cannot reach {site}: {error}")
