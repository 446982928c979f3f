"""What a learner does in several tests."""

import re

from playwright.sync_api import expect


def table_reached(learner):
    expect(learner.page).to_have_url(re.compile("/t/"))
    return learner.page.request.get(learner.page.url.replace("/t/", "/api/tables/")).json()


def downloaded(learner):
    with learner.page.expect_download() as download:
        learner.press("Download")
    return download.value.path().read_text(encoding="utf-8")


def paste(learner, text):
    learner.page.get_by_label("Paste games").fill(text)
    learner.press("Open")
