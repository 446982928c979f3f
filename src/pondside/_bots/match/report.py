"""A match's result, in words."""

from collections.abc import Iterator
from math import isinf
from statistics import fmean

from pondside._bots.match.match import Match, Side
from pondside._bots.match.score import SPRT_BOUND, Score


def report(match: Match) -> str:
    return "\n".join([_describe(match.a), _describe(match.b), *standing(match)])


def tally(score: Score) -> str:
    return f"+{score.count(1)} ={score.count(0.5)} -{score.count(0)}"


def standing(match: Match) -> Iterator[str]:
    score = match.score
    low, high = score.interval
    yield (
        f"Games: {score.games} (A won {score.count(1)}, drew {score.count(0.5)},"
        f" lost {score.count(0)})"
    )
    yield f"Score: {score.share:.1%} for A (95% interval {low:.1%} to {high:.1%})"
    elo, least, most = (_signed(score.elo(share)) for share in (score.share, low, high))
    yield f"Elo: {elo} (95% interval {least} to {most})"
    if match.sprt:
        verdict = match.verdict
        settled = "undecided" if verdict is None else f"accepts {_signed(verdict)}"
        yield (
            f"SPRT of Elo {_signed(match.sprt[0])} against {_signed(match.sprt[1])}: {settled}"
            f" (log-likelihood ratio {score.likelihood(*match.sprt):.2f}, bounds ±{SPRT_BOUND:.2f})"
        )
    for number, forfeit in match.forfeits.items():
        yield f"Game {number} forfeited: {forfeit}"


def _describe(side: Side) -> str:
    if not side.seconds:
        return f"{side.letter}: {side.player.name} (no moves)"
    mean, longest = 1000 * fmean(side.seconds), 1000 * max(side.seconds)
    return f"{side.letter}: {side.player.name} ({mean:.1f} ms a move, longest {longest:.1f} ms)"


def _signed(elo: float) -> str:
    return f"{elo:+}" if isinf(elo) else f"{round(elo):+}"
