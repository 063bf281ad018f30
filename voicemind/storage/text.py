"""The one place that says how bytes become text, for files and for piped lines."""

_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def encoding_of(sample: bytes) -> str:
    import chardet  # With its models, this takes a tenth of a second.

    found = chardet.detect(sample, include_encodings=_ENCODINGS, no_match_encoding=None)["encoding"]
    # ASCII and control characters are UTF-8 too, and a pipe may go on with any other letter.
    return found if found and found != "ascii" else "utf-8"


def as_text(content: bytes) -> str:
    """Raises `UnicodeDecodeError` if it is not text."""
    return content.decode(encoding_of(content)).lstrip("\N{BYTE ORDER MARK}")
