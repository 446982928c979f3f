"""One game of a PDN file."""

from dataclasses import dataclass, field

from pondside._rules.move import Move
from pondside._rules.position import Position

# The marks that PDN also knows by number.
GLYPHS = {"!": "$1", "?": "$2", "!!": "$3", "??": "$4", "!?": "$5", "?!": "$6"}


@dataclass(slots=True)
class Ply:
    """A move as it was written, until replaying it gives its full notation."""

    text: str
    line: int = 0
    offset: int = 0  # in the file's text
    legal: bool = False  # it has been replayed


@dataclass(slots=True)
class Comment:
    text: str


@dataclass(slots=True)
class Mark:
    """An opinion of the move before: `!`, `?!` or `$14`."""

    text: str


@dataclass(slots=True)
class Variation:
    """What could have been played in place of the move before."""

    items: list["Item"] = field(default_factory=list)


Item = Ply | Comment | Mark | Variation


@dataclass
class Record:
    """A bad game has an `error`, and keeps the moves before it."""

    number: int = 0
    line: int = 0
    tags: dict[str, str] = field(default_factory=dict)
    items: list[Item] = field(default_factory=list)
    start: Position | None = None  # None for an impossible position, or another kind of game
    position: Position | None = None  # the last one reached
    error: str | None = None
    warning: str | None = None  # the first variation that does not replay; it is kept as written

    @property
    def plies(self) -> list[Ply]:
        return [item for item in self.items if isinstance(item, Ply)]

    @property
    def moves(self) -> list[Move]:
        return [Move(ply.text) for ply in self.plies] if self.start else []

    def tag(self, name: str) -> str:
        """A tag's value, in whichever letter case its name was written. `?` means unknown."""
        name = name.lower()
        value = next((value for key, value in self.tags.items() if key.lower() == name), "")
        return value.strip() if value.strip("?.*- ") else ""

    @property
    def title(self) -> str:
        names = [self.tag(side) for side in ("Black", "White", *(f"Seat{n}" for n in range(1, 7)))]
        parts = (" v ".join(filter(None, names)), self.tag("Event"), self.tag("Result"))
        return ", ".join(filter(None, parts)) or f"Game {self.number}"

    def fault(self, line: int, cause: str) -> str:
        return f"Game {self.number}, line {line}: {cause}"
