"""The Chinese for the report, its figures and the options."""

CHINESE_REPORT: dict[str, str] = {}
