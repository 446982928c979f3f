"""Chinese Checkers, as the coach teaches it."""

from collections.abc import Iterator
from typing import cast

from pondside._coach.chinese_checkers import endings, merits
from pondside._coach.chinese_checkers.rows import gain, longest, turn_of
from pondside._coach.chinese_checkers.study import Study, from_to, rival_of
from pondside._coach.reason import QUIET, Reason, count
from pondside._coach.subject import PuzzleKind
from pondside._engines.chinese_checkers.engine import moves_needed
from pondside._engines.engine import Analysis
from pondside._rules.chinese_checkers.position import StarPosition
from pondside._rules.game import Game
from pondside._rules.move import PASS
from pondside._rules.position import Position

_ENDINGS = (endings.last_move, endings.finish)
_MERITS = (
    merits.chain,
    merits.ladder,
    merits.block,
    merits.home_cleared,
    merits.straggler,
    merits.far_tip,
    merits.arrival,
)
_COLOURS = ("Red", "Blue", "Yellow", "Green", "Purple", "White")
_WHOLE_WAY = 120  # a seat's distance at the start
_WORTH_ADDING = 2  # rows, for a second merit
_MOST_LETTERS = 180


BIGGEST_LEAD = 5_000

PUZZLE_KINDS = {
    "jump": PuzzleKind(
        "The longest jump",
        lambda _rows: "Find the move that goes the most rows forward.",
        "There is a longer one. Look at every marble, and at turns to the side.",
        "That is the longest jump on the board. Well done!",
    ),
    "home": PuzzleKind(
        "Race home",
        lambda moves: f"Fill your target in {count(moves, 'move')}.",
        "That way takes too many moves. Try another.",
        "Everyone is home. Well done!",
    ),
}


def lateness(position: Position) -> float:
    star = cast("StarPosition", position)
    nearest = min(star.distance(seat) for seat in range(1, star.players + 1))
    # A lead is far safer in the last few moves than half-way, hence the power.
    return max(1 - nearest / _WHOLE_WAY, 0) ** 4


def moves_to_go(position: Position) -> tuple[float, ...]:
    """A seat's wait for its turn counts, so that the lead does not swing with each turn."""
    star = cast("StarPosition", position)
    needs = {seat: moves_needed(star, seat) for seat in range(1, star.players + 1)}
    return tuple(
        need + (seat - star.seat) % star.players / star.players if need else 0
        for seat, need in needs.items()
    )


def seat_name(seat: int) -> str:
    return _COLOURS[seat - 1]


def reasons(game: Game, analysis: Analysis) -> Iterator[Reason | None]:
    if analysis.move == PASS:
        yield Reason("pass", "None of your marbles can move, so you must pass.")
        return
    study = Study(game, analysis)
    for idea in _ENDINGS:
        yield idea(study)
    found = [merit for idea in _MERITS if (merit := idea(study))]
    found.sort(key=lambda merit: -merit.weight)
    if len(found) > 1 and found[1].weight >= _WORTH_ADDING:
        yield _both(found[0].reason, found[1].reason)
    yield found[0].reason if found else _nothing_sharp(study)


def _both(first: Reason, second: Reason) -> Reason | None:
    """Two merits in one reason, if that stays short. What happens now is told first."""
    kind = first.kind
    if second.kind == "chain":
        first, second = second, first
    more = second.text if second.kind == "block" else second.text.replace("This ", "It also ", 1)
    text = f"{first.text.removesuffix(merits.FARTHEST)} {more}"
    if len(text) > _MOST_LETTERS:
        return None
    cells = tuple(dict.fromkeys(first.cells + second.cells))
    return Reason(kind, text, first.then or second.then, first.arrows + second.arrows, cells)


def _nothing_sharp(study: Study) -> Reason:
    text = "There is no special trick here. "
    if study.gain > 0:
        text += f"This goes {count(study.gain, 'row')} forward, and Hops likes it best."
    else:
        text += "This gains no rows now, but Hops likes it best."
    return Reason(QUIET, text)


def harm(game: Game, played: Analysis, best: Analysis) -> str | None:
    move, better = played.move, best.move
    before = cast("StarPosition", game.position)
    if (outcome := game.play(move).outcome) and outcome.winner != game.seat:
        return f"It ends the game, and {rival_of(game)} wins."
    for rival in (seat for seat in range(1, game.players + 1) if seat != game.seat):
        allowed, avoided = (turn_of(before.after(each), rival) for each in (move, better))
        jump = longest(allowed)
        rows = gain(allowed, jump)
        if rows >= max(merits.LONG_JUMP, gain(avoided, longest(avoided)) + 3):
            return f"It lets {rival_of(game)} jump {rows} rows, {from_to(jump)}."
    rows, missed = gain(before, move), gain(before, better)
    if rows < min(missed, 0):
        return f"It goes {count(-rows, 'row')} backwards."
    if rows >= 0 and missed >= rows + 2:
        gained = count(rows, "row") if rows else "no rows"
        return f"It gains {gained}, when you could have had {missed}."
    return None
