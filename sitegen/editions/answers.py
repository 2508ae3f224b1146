"""Move the folded answers to the back, with a link each way, and open other folds."""

import re
from xml.etree.ElementTree import Element

from sitegen.editions.chapters import Chapter
from sitegen.editions.tree import content_of, families, has, make, replace, text_of
from sitegen.editions.words import word


def open_folds(chapter: Chapter) -> None:
    """Folded blocks and admonitions become asides, whose first child is the title."""
    for element in chapter.body.iter():
        if element.tag == "details" or has(element, "admonition"):
            element.tag = "aside"
            element.attrib.pop("open", None)
            if element[0].tag != "summary" and not has(element[0], "admonition-title"):
                element.insert(0, make("p"))
            element[0].tag, element[0].attrib = "p", {"class": "title"}


def exercise_number(before: list[Element]) -> str:
    """That of the question that these blocks end with, if it has one."""
    for block in reversed(before):
        if block.tag in ("h2", "h3"):
            break
        if block.tag == "p" and not block.text and block[0].tag == "strong":
            if number := re.match(r"(\d+)\.", text_of(block[0])):
                return number[1]
    return ""


def take_answers(chapter: Chapter, language: str) -> list[Element]:
    answers: list[Element] = []
    for parent, fold in families(chapter.body):
        if fold.tag != "details" or not has(fold, "success"):
            continue
        before = list(parent)[: list(parent).index(fold)]
        there, here = (
            f"{chapter.name}.{kind}_{len(answers) + 1}" for kind in ("answer", "asked")
        )
        number, (summary, *blocks) = exercise_number(before), fold
        forth = make("a", "to-answer", *content_of(summary), href=f"#{there}", id=here)
        # The link ends the question's last paragraph, which code may follow.
        last = next((block for block in reversed(before) if block.tag != "pre"), None)
        if last is not None and last.tag == "p" and not last.get("class"):
            last.append(make("span", "", " ", forth))
            replace(parent, fold)
        else:
            replace(parent, fold, make("p", "", forth))
        title = word("exercise" if number else "question", language).format(number)
        back = make("p", "", make("a", "to-question", title, href=f"#{here}"), id=there)
        answers.append(make("div", "answer", back, *blocks))
    return answers


def answers_of(chapters: list[Chapter], language: str) -> list[Chapter]:
    """One more chapter, unless there is no answer."""
    body = make("div")
    for chapter in chapters:
        if answers := take_answers(chapter, language):
            title = make("h2", "", chapter.full_title, id=f"the-answers.{chapter.name}")
            body.extend([title, *answers])
    title = make("h1", "", word("answers", language))
    return [Chapter("the-answers", title, body)] if len(body) else []
