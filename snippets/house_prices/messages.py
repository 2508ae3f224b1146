"""What is wrong with a house, and how to say it in English and in Chinese."""

import reprlib
from typing import Any, NamedTuple

HOUSE_LANGUAGES = ("en", "zh")

# {field} and {last} are the first and last fields at fault; {most} is all but the last.
HOUSE_MESSAGES = {
    "not a house": (
        "A house is a dictionary: over HTTP, a JSON object with "
        "Content-Type: application/json",
        "每套房子须是一个字典；HTTP 请求中须是 JSON 对象，并带 "
        "Content-Type: application/json",
    ),
    "no field": ("No such field. /docs lists the fields", "没有这个字段，见 /docs"),
    "near field": ("No such field. Did you mean {0}?", "没有这个字段。是不是 {0}？"),
    "sale field": (
        "Not known before the sale, so not used. Leave it out",
        "成交前无法得知，模型不使用，请去掉",
    ),
    "twice": ("Two columns have this name. Keep one", "有两列同名，请只留一列"),
    "required": ("Field required", "此字段必填"),
    "not a number": ("Give a number, not {0}", "应为数字，不能是 {0}"),
    "not a word": (
        "Give a word of at most 50 characters, not {0}",
        "应为不超过 50 个字符的文本，不能是 {0}",
    ),
    "range": ("Give {1} to {2}, not {0}", "应在 {1} 到 {2} 之间，不能是 {0}"),
    "future": ("{0} is in the future", "{0} 年还没有到"),
    "fraction": ("Give a whole number, not {0}", "应为整数，不能是 {0}"),
    "metres": (
        "{0} square feet is very small. If you meant square metres, that is {1} "
        "square feet",
        "{0} 平方英尺太小了。如果指的是平方米，应为 {1} 平方英尺",
    ),
    "no grade": ("{0} is not one of {1}", "{0} 不是 {1} 之一"),
    "near word": (
        "{0} is not known. Did you mean {1}? If it is new, give 'unlisted'",
        "没有 {0}。是不是 {1}？如果确是新的类别，请填 'unlisted'",
    ),
    "new word": (
        "No training sale has {0}, so the price does not use {field}",
        "训练数据中没有 {0}，估价没有用到 {field}",
    ),
    "new word near": (
        "No training sale has {0}, so the price does not use {field}. The nearest "
        "name is {1}",
        "训练数据中没有 {0}，估价没有用到 {field}。最接近的是 {1}",
    ),
    "blank": ("Blank, so the price rests on a guess", "此项为空，估价基于猜测值"),
    "capped": (
        "{0} is outside the range modelled, and was priced as {1}",
        "{0} 超出模型的范围，已按 {1} 估价",
    ),
    "disagree": (
        "{field} is {0}, but {last} is {1}",
        "{field} 是 {0}，{last} 却是 {1}",
    ),
    "too much": (
        "{last} is {1}, but needs at least {0} to hold {most}",
        "{last} 是 {1}，但至少要 {0} 才容得下 {most}",
    ),
    "too little": (
        "{last} is {1}, but {most} is only {0}",
        "{last} 是 {1}，但 {most} 只有 {0}",
    ),
    "no first floor": (
        "{most} takes all of {last}, and leaves no first floor",
        "{most} 占满了 {last}，没有给一层留下面积",
    ),
    "too early": (
        "{field} is {0}, before {last}, {1}",
        "{field} 是 {0}，早于 {last}（{1}）",
    ),
}


def shown_value(value: Any) -> str:
    """Short, and safe to encode whatever was sent."""
    if isinstance(value, list | dict):
        return reprlib.repr(value)[:60]  # it may be nested too deeply for repr
    text = f"{value:.10g}" if isinstance(value, float) else repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


class HouseProblem(NamedTuple):
    kind: str  # a key of HOUSE_MESSAGES
    fields: list[str]
    values: tuple[Any, ...] = ()
    warning: bool = False  # the house is priced all the same

    def told(self, language: str, prefix: str = "") -> dict[str, Any]:
        if language not in HOUSE_LANGUAGES:
            raise ValueError(f"language is {language!r}. Give 'en' or 'zh'.")
        fields = self.fields or [""]
        message = HOUSE_MESSAGES[self.kind][HOUSE_LANGUAGES.index(language)].format(
            *map(shown_value, self.values),
            field=fields[0],
            last=fields[-1],
            most=" + ".join(fields[:-1]),
        )
        paths = [".".join(filter(None, [prefix, field])) for field in fields]
        others = {"others": paths[1:]} if paths[1:] else {}
        return {
            "field": paths[0] or "body",
            "message": message,
            "kind": self.kind,
        } | others


class HouseError(ValueError):
    """Houses that cannot be priced. ``problems`` pairs positions with faults."""

    def __init__(self, problems: list[tuple[int, HouseProblem]]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        told = [(i, problem.told("en")) for i, problem in self.problems]
        return "\n".join(f"House {i}, {t['field']}: {t['message']}" for i, t in told)
