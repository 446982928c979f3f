"""A file's bytes as text, however it was saved."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE_BYTES = 400
# Byte-order marks left by joining files, zero-width spaces, and the DOS end of file.
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Lines end in a plain newline."""
    if wide := _wide_encoding(data):
        text = data.decode(wide, errors="replace")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = "".join(map(_decode_line, data.splitlines(keepends=True)))
    return _INVISIBLE.sub(
        "", text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    )


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by the zero beside each Latin letter.
    sample = data[:_SAMPLE_BYTES]
    for offset, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if sample[offset::2].count(0) > len(sample) / 4:
            return encoding
    return None


def _decode_line(line: bytes) -> str:
    """Line by line, because a collection may be joined from files in both encodings."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
