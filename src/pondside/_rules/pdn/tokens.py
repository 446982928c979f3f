"""The words of PDN, as people and programs really write them.

Every pattern either fails within a few characters or leaves a later one to consume all that it
looked at, which keeps the time linear.
"""

import re

_DASH = r"[-\u2010-\u2015\u2212]"
_TO = rf"(?:{_DASH}|[xX\u00d7])"
_SQUARES = rf"[0-9]{{1,2}}(?:[^\S\n]{{0,3}}{_TO}\s{{0,3}}[0-9]{{1,2}}(?![0-9]))++"
_HOLES = rf"(?i:[a-q][0-9]{{1,2}}(?:(?:[ ]?(?:{_TO}|:)\s?)?[a-q][0-9]{{1,2}})++)"
_MOVE = rf"(?:{_SQUARES}|{_HOLES})"
_HALF = r"(?:1/2|\u00bd|0[.,]5)"
_SCORE = (
    rf"(?:[012][ ]?{_DASH}[ ]?0|0[ ]?{_DASH}[ ]?[12]|1{_DASH}1|{_HALF}(?:[ ]?{_DASH}[ ]?{_HALF})?)"
)
_TAG_START = r"\[[^\S\n]*+[A-Za-z]\w*+[^\S\n]*+[\"\u201c\u201d\u201e]"

_PATTERNS = {
    "result": rf"{_SCORE}(?![0-9]|{_TO}[0-9])|\*",
    "move": rf"{_MOVE}\*?|(?i:pass)\b(?![ ]+[A-Za-z]{{2}})",
    "number": rf"[0-9]{{1,5}}(?:[ ]?[.\u2026]++|(?=\s{{1,9}}{_MOVE}))"
    rf"|(?<![^\n])[0-9]{{1,3}}\)(?=[ \t]{{1,9}}{_MOVE})",
    "tag": rf"{_TAG_START}[^\n]*?(?<!\\)(?:\\\\)*+[\"\u201c\u201d][^\S\n]*+\]"
    r"|\[[A-Z]\w*+[ \t]++[^\[\]\n]*+\](?=[^\S\n]*+(?:\n|\[|\Z))",
    "broken_tag": rf"{_TAG_START}[^\n]*+",
    # The second form lets a comment hold a stray `{`, but never swallow the next game.
    "comment": r"\{(?:[^{}]++|\{[^{}]*+\})*+\}" rf"|\{{(?:[^}}\n]++|\n(?!{_TAG_START}))*+\}}",
    "broken_comment": rf"\{{(?:[^\n]++|\n(?!{_TAG_START}))*+",
    "remark": rf"(?:%|;(?![ ]*+(?:[0-9]|{_MOVE})))[^\n]*+",
    "mark": r"[!?]{1,2}|\([!?]{1,2}\)|\$[0-9]++",
    "open": r"\(",
    "close": r"\)",
    "setup": r"/FEN\b",
    "punctuation": r"[.,;\u2026]++",
    "word": r"[^\s(){\[]++|\[",
}
TOKEN = re.compile(
    r"\s*+(?:{})".format("|".join(f"(?P<{kind}>{form})" for kind, form in _PATTERNS.items()))
)

# A position on a line of its own, with no tag round it.
BARE_POSITION = re.compile(
    r"(?i)(?:FEN[ :]*+)?\"?([BW] ?: ?[BW][-0-9KBW:, ]*+|[1-6] ?: ?[a-q][0-9][0-9a-z:, ]*+)[.\" ]*+"
)
# Where a line of prose turns into a game: at move 1, or at two moves in a row.
FIRST_MOVES = re.compile(rf"(?<![\w.])1\.[ ]?{_MOVE}|(?<![-\w]){_MOVE}[!?]{{0,2}},?[ ]{_MOVE}")

_TAG_PARTS = re.compile(r"\[\s*(\w+)\s*(.*)\]", re.DOTALL)
_ESCAPED = re.compile(r'\\(["\\])')
_QUOTES = "\"'\u201c\u201d\u201e\u2018\u2019"


def read_tag(token: str) -> tuple[str, str]:
    parts = _TAG_PARTS.fullmatch(token)
    assert parts
    value = parts[2].strip()
    if len(value) > 1 and value[0] in _QUOTES and value[-1] in _QUOTES:
        value = value[1:-1]
    return _tag_name(parts[1]), _ESCAPED.sub(r"\1", value)


def _tag_name(text: str) -> str:
    """As PDN 3.0 wants it: a capital, then plain letters, digits and underscores."""
    name = re.sub("[^A-Za-z0-9_]", "_", text)
    return name[0].upper() + name[1:] if name[:1].isalpha() else f"X{name}"


def read_result(token: str) -> str:
    score = re.sub(_DASH, "-", token.replace(" ", ""))
    return "1/2-1/2" if re.match(_HALF, score) else score
