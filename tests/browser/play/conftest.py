import pytest
from playwright.sync_api import expect

from tests.browser.play.screen import Screen

expect.set_options(timeout=15_000)


@pytest.fixture
def new_screen(new_page, server):
    """A new visitor. Nothing is animated unless the test asks, which keeps games quick."""

    def open_screen(url=server.url, **options):
        return Screen(new_page(**{"base_url": url, "reduced_motion": "reduce", **options}))

    return open_screen


@pytest.fixture
def screen(new_screen):
    return new_screen()


@pytest.fixture
def pair(new_screen):
    """Black and Red at a checkers table, on two devices."""
    host = new_screen().open_table("checkers", ["me", "open"], turn_seconds=None)
    return host, new_screen().join(host.code)
