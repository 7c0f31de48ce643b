"""A file's bytes as text, whichever way an editor or a spreadsheet saved it."""

import codecs

from tarot_api.notation.mistakes import mistake

LONGEST_TEXT = 100_000

# UTF-32 first: its little-endian mark starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")


def wide_or_marked(start: bytes) -> str | None:
    """The encoding that the first bytes of a file prove, if they prove one."""
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    even, odd = start[0:200:2].count(0), start[1:200:2].count(0)
    if max(even, odd) * 4 > len(start[:200]) and not start.startswith(_OFFICE_FILES):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def text_of(data: bytes, charset: str | None = None) -> str:
    if data.startswith(_OFFICE_FILES):
        raise mistake("office_file")
    proved = wide_or_marked(data) or charset
    for encoding in [proved] if proved else ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except (UnicodeError, LookupError):
            continue
        if "\0" in text:
            break
        if len(text) > LONGEST_TEXT:
            raise mistake("too_long", most=LONGEST_TEXT)
        return text
    raise mistake("not_text")
