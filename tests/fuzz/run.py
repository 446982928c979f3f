"""Fuzzes one parser with atheris: `python -m tests.fuzz.run pdn|position|move SECONDS`.

A finding is written to the working folder as `crash-…`. Add it to `test_findings.py`.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["pondside"]):
    from tests.fuzz import targets

if __name__ == "__main__":
    _, name, seconds = sys.argv
    target = getattr(targets, name)
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(targets.SEEDS[target]):
            Path(corpus, str(number)).write_text(seed)
        atheris.Setup(
            [name, corpus, f"-max_total_time={seconds}", "-max_len=600", "-timeout=5"], target
        )
        atheris.Fuzz()
