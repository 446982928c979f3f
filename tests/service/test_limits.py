import time
from contextlib import ExitStack, suppress

import pytest

from pondside._service.limits import MAX_CONNECTIONS_OF_A_PLAYER, Allowance, Limits
from pondside._service.rooms import no_table
from pondside._tables.refusal import RefusedError


def guess(limits, times, player=None, address="school"):
    for _ in range(times):
        with suppress(RefusedError), limits.trying_code("WRONG", address, player):
            raise no_table()


def opens(limits, code, player=None, address="school"):
    with suppress(RefusedError), limits.trying_code(code, address, player):
        return True
    return False


def test_an_allowance_runs_out_and_comes_back(monkeypatch):
    allowance, now = Allowance("tries", at_once=3, a_minute=6, enforced=True), time.monotonic
    for _ in range(3):
        allowance.spend("a")
    with pytest.raises(RefusedError, match="Too many tries"):
        allowance.spend("a")
    allowance.spend("b")
    monkeypatch.setattr(time, "monotonic", lambda: now() + 10)
    allowance.spend("a")
    assert not allowance.has_some("a")


@pytest.mark.parametrize("guesser", [None, "pupil"])
def test_a_guesser_learns_nothing_more_and_locks_nobody_out(guesser, monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 1.0)
    limits = Limits(enforced=True)
    assert opens(limits, "CLASS", "teacher")
    guess(limits, 30_000, guesser)
    assert not opens(limits, "SOMEONES", guesser)
    assert opens(limits, "CLASS", guesser)
    assert opens(limits, "CLASS", None)
    assert opens(limits, "GRANDMAS", "another pupil")


def test_many_players_at_one_address_cannot_guess_without_end(monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 1.0)
    limits = Limits(enforced=True)
    for player in range(800):
        guess(limits, 30, str(player))
    assert not opens(limits, "SOMEONES", "one more")
    assert opens(limits, "SOMEONES", address="home")


def test_a_player_has_only_so_many_connections():
    limits = Limits(enforced=True)
    with ExitStack() as tabs:
        for _ in range(MAX_CONNECTIONS_OF_A_PLAYER):
            tabs.enter_context(limits.connection("school", "pupil"))
        with pytest.raises(RefusedError, match="Close some tabs"):
            tabs.enter_context(limits.connection("school", "pupil"))
        tabs.enter_context(limits.connection("school", "another"))
    tabs.enter_context(limits.connection("school", "pupil"))
