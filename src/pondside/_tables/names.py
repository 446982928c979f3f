"""Players' names: the friendly one that everyone starts with, and the one they choose."""

import re
import secrets
import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from pondside._tables.refusal import RefusedError
from pondside._tables.seats import Player, Seat, Seats

MAX_NAME_LENGTH = 40

_MANNERS = """Bold Bouncy Brave Breezy Bright Calm Cheery Clever Cosy Curious Dapper Daring Dreamy
    Eager Fearless Friendly Gentle Glad Golden Happy Jolly Keen Kind Lively Lucky Merry Mighty
    Misty Mossy Nimble Noble Patient Plucky Quick Quiet Silver Snappy Speedy Splashy Sunny"""
_CREATURES = """Badger Beetle Carp Crane Cricket Cygnet Dipper Duck Egret Firefly Goose Grebe
    Hedgehog Heron Ibis Lark Mallard Mayfly Minnow Moorhen Moth Newt Otter Owl Pelican Perch Pike
    Plover Robin Snail Stork Swan Tadpole Teal Trout Turtle Vole Wagtail Warbler Wren"""

# Emoji and several scripts are spelled with these two; other invisible characters only deceive.
_JOINERS = "\u200c\u200d"
_BETWEEN_NAMES = re.compile(r" ?(?:,? and |[,&+]) ?", re.IGNORECASE)


def generate_name() -> str:
    return f"{secrets.choice(_MANNERS.split())} {secrets.choice(_CREATURES.split())}"


def read_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name.strip(_JOINERS + " ") or len(name) > MAX_NAME_LENGTH:
        raise RefusedError("bad-request", f"A name is 1 to {MAX_NAME_LENGTH} characters long.")
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in name):
        raise RefusedError("bad-request", "A name cannot hold invisible characters.")
    return name


def share_name(seats: Seats, player: Player) -> Seats:
    """With the player's name on their seats. "Ann and Bo", in two seats, take one each."""
    own, parts = seats.held_by(player.id), _BETWEEN_NAMES.split(player.name)
    if len(parts) != len(own) or not all(parts):
        parts = [player.name] * len(own)
    shown = [seat.player.name for seat in seats if seat.player and seat.is_held_by(player.id)]
    if sorted(parts) == sorted(shown):
        return seats  # a rematch may have moved them round
    names = dict(zip(own, parts, strict=True))
    return Seats(
        replace(seat, player=Player(player.id, names[number])) if number in names else seat
        for number, seat in enumerate(seats, 1)
    )


def seat_names(seats: Sequence[Seat]) -> list[str]:
    """What each seat is called. A name that repeats, as a household's does, is numbered."""
    names = [seat.character or (seat.player.name if seat.player else "") for seat in seats]
    return [
        f"{name} {names[:index].count(name) + 1}" if name and name in names[:index] else name
        for index, name in enumerate(names)
    ]
