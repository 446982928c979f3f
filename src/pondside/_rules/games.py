"""The games that Pondside knows, by name."""

from pondside._rules.checkers.position import CheckersPosition
from pondside._rules.chinese_checkers.position import StarPosition
from pondside._rules.errors import PositionError, RulesError, one_of, quoted
from pondside._rules.position import Position

GAMES: dict[str, type[Position]] = {
    CheckersPosition.game: CheckersPosition,
    StarPosition.game: StarPosition,
}


def rules_of(game: str) -> type[Position]:
    if game not in GAMES:
        raise RulesError(f"There is no game called {quoted(game)}. Choose {one_of(list(GAMES))}.")
    return GAMES[game]


def starting_position(game: str, players: int | None = None, text: str | None = None) -> Position:
    """The position `text`, or else the opening one for `players` (two by default)."""
    rules = rules_of(game)
    if players is not None and players not in rules.table_sizes:
        sizes = one_of(rules.table_sizes)
        raise PositionError(f"{rules.title} is for {sizes} players, not {players!r}.")
    if text is None:
        return rules.opening(players or rules.table_sizes[0])
    position = rules.read(text)
    if players not in (None, position.players):
        raise PositionError(f"That position is for {position.players} players, not {players}.")
    return position
