"""Chinese Checkers, as the coach teaches it."""

from collections.abc import Iterator
from typing import cast

from pondside._coach.chinese_checkers import endings, merits
from pondside._coach.chinese_checkers.rows import gain, longest, turn_of
from pondside._coach.chinese_checkers.study import Study, from_to, rival_of
from pondside._coach.reason import QUIET, Reason, count
from pondside._engines.engine import Analysis
from pondside._rules.chinese_checkers.position import StarPosition
from pondside._rules.game import Game
from pondside._rules.move import PASS, Move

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
_WORTH_ADDING = 2  # rows, for a second merit
_MOST_LETTERS = 180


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


def harm(game: Game, move: Move) -> str | None:
    before = cast("StarPosition", game.position)
    after = before.after(move)
    if (outcome := game.play(move).outcome) and outcome.winner != game.seat:
        return f"It ends the game, and {rival_of(game)} wins."
    for rival in (seat for seat in range(1, game.players + 1) if seat != game.seat):
        earlier, later = turn_of(before, rival), turn_of(after, rival)
        jump = longest(later)
        rows = gain(later, jump)
        if rows >= max(merits.LONG_JUMP, gain(earlier, longest(earlier)) + 2):
            return f"It lets {rival_of(game)} jump {rows} rows, {from_to(jump)}."
    rows = gain(before, move)
    if rows < 0:
        return f"It goes {count(-rows, 'row')} backwards."
    return "It gains no rows." if rows == 0 and move != PASS else None
