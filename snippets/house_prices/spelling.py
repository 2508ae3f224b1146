"""Tell a slip of the keyboard from a name that is new."""

import difflib
import functools

from snippets.house_prices.fields import HOUSE_CATEGORIES
from snippets.house_prices.sales import read_sales

# The codes that are not the neighbourhood's whole name.
NEIGHBOURHOOD_NAMES = {
    "Blmngtn": "Bloomington Heights",
    "Blueste": "Bluestem",
    "BrDale": "Briardale",
    "BrkSide": "Brookside",
    "ClearCr": "Clear Creek",
    "CollgCr": "College Creek",
    "Crawfor": "Crawford",
    "GrnHill": "Green Hills",
    "IDOTRR": "Iowa DOT and Rail Road",
    "Landmrk": "Landmark",
    "MeadowV": "Meadow Village",
    "Mitchel": "Mitchell",
    "NAmes": "North Ames",
    "NoRidge": "Northridge",
    "NPkVill": "Northpark Villa",
    "NridgHt": "Northridge Heights",
    "NWAmes": "Northwest Ames",
    "OldTown": "Old Town",
    "SawyerW": "Sawyer West",
    "Somerst": "Somerset",
    "StoneBr": "Stone Brook",
    "SWISU": "South and West of Iowa State University",
    "Timber": "Timberland",
}
TYPO_LIKENESS = 0.7  # a word at least this like a known one is a slip for it
FAINT_LIKENESS = 0.5  # below this, a suggestion would only distract


@functools.cache
def ames_words() -> dict[str, set[str]]:
    """The words of all five years. One that a model has not seen is still no typo."""
    sales = read_sales(2006, 2010)
    return {field: set(sales[field].dropna()) for field in HOUSE_CATEGORIES}


@functools.lru_cache(maxsize=1000)
def nearest_name(word: str, names: tuple[str, ...]) -> tuple[str, float]:
    """The name most like the word, and the share of their letters that match."""

    def letters(text: str) -> str:
        return "".join(filter(str.isalnum, text.casefold()))

    best, likeness = "", 0.0
    matcher = difflib.SequenceMatcher(b=letters(word))
    for name in names:
        for spelling in (name, NEIGHBOURHOOD_NAMES.get(name, name)):
            matcher.set_seq1(letters(spelling))
            if matcher.quick_ratio() > likeness and matcher.ratio() > likeness:
                best, likeness = name, matcher.ratio()
    return best, likeness
