"""Where the PDF and the EPUB are published."""

FORMATS = ("pdf", "epub")


def edition_address(name: str, language: str, kind: str) -> str:
    return f"downloads/{name}-{language}.{kind}"
