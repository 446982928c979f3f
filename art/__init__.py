"""The commands that make the site's typeface and pictures. They need the `art` extra."""

from pathlib import Path

ART = Path(__file__).parents[1] / "src" / "pondside" / "_web" / "static" / "art"
