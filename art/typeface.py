"""Makes the typeface of the headings and buttons: `python -m art.typeface`."""

from typing import Any

import pathops
from fontTools.agl import UV2AGL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

from art import ART
from art.letters import LETTERS, PEN

SCALE = 5
EM = 104 * SCALE
BASELINE = 60 + PEN / 2
ASCENT, DESCENT = 96 * SCALE, 25 * SCALE
SPACE = 25 * SCALE
DIGIT = 58 * SCALE  # all alike, so that a score or a clock keeps its width

# The room beside a letter, by the shape of that side: an upright stem needs the most.
STEM, ROUND, OPEN = 5.0, 3.0, 1.0
ROUND_SIDES = ("acdegoqszCGOQS", "bceopszBDGOPQRS")
OPEN_SIDES = ("fjtvwxyAJTVWXYZ/", "fklrtvwxyACEFKLTVWXYZ/")

KERNING = """
feature kern {
    pos [T Y] [a c d e g o q s r u m n w y] -50;
    pos [V W F] [a c d e g o q s] -22;
    pos P [a e o] -10;
    pos [r v w y] [period comma] -28;
    pos [r f k] [a c d e o] -7;
} kern;
"""


def room(letter: str, side: int) -> float:
    shape = ROUND if letter in ROUND_SIDES[side] else OPEN if letter in OPEN_SIDES[side] else STEM
    return shape * SCALE


def outline(letter: str) -> Any:
    """The edge of the ink that the pen leaves."""
    centre = pathops.Path()
    parse_path(
        LETTERS[letter], TransformPen(centre.getPen(), (SCALE, 0, 0, -SCALE, 0, BASELINE * SCALE))
    )
    centre.stroke(PEN * SCALE, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    centre.convertConicsToQuads()
    centre.simplify(clockwise=True)
    return centre


def main() -> None:
    glyphs = {name: TTGlyphPen(None).glyph() for name in (".notdef", "space")}
    metrics = dict.fromkeys(glyphs, (SPACE, 0))
    for letter in LETTERS:
        ink = outline(letter)
        left, _, right, _ = ink.bounds
        before, after = room(letter, 0), room(letter, 1)
        if letter.isdigit():
            before = after = (DIGIT - (right - left)) / 2
        pen = TTGlyphPen(None)
        ink.draw(TransformPen(Cu2QuPen(pen, 1), (1, 0, 0, 1, before - left, 0)))
        name = UV2AGL[ord(letter)]
        glyphs[name] = pen.glyph(dropImpliedOnCurves=True)
        metrics[name] = (round(before + right - left + after), round(before))

    font = FontBuilder(EM)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(letter): UV2AGL[ord(letter)] for letter in (" ", *LETTERS)})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    font.setupNameTable({"familyName": "Pondside", "styleName": "Bold"}, mac=False)
    font.setupOS2(
        usWeightClass=700,
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        fsType=0,
    )
    font.setupPost(keepGlyphNames=False)
    font.addOpenTypeFeatures(KERNING)
    font.font.flavor = "woff2"
    font.save(ART / "pondside.woff2")


if __name__ == "__main__":
    main()
