"""The Chinese for what is said while a table is read."""

CHINESE_READING: dict[str, str] = {}
