"""What the fields of one house must agree on. Every sale in the table passes."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from snippets.house_prices.messages import HouseProblem


class HousePart(NamedTuple):
    """Something that a house has or lacks. A 0, or a word of ``no``, says "lacks"."""

    signs: list[str]  # each of these says whether the house has it
    needs: list[str]  # these need it, but may be 0 when the house has it
    no: tuple[str, ...] = ("None",)
    slips: bool = False  # real sales break this rule, so it only warns


GARAGE_SIGNS = (
    "garage_cars garage_area garage_type garage_finish garage_qual garage_cond"
)
BASEMENT_SIGNS = """total_bsmt_sf bsmt_qual bsmt_cond bsmt_exposure bsmtfin_type_1
    bsmtfin_type_2"""
BASEMENT_AREAS = ["bsmtfin_sf_1", "bsmtfin_sf_2", "bsmt_unf_sf"]
OUTDOOR_AREAS = "wood_deck_sf open_porch_sf enclosed_porch x3ssn_porch screen_porch"
NO_FULL_UPPER_FLOOR = ("1Story", "1.5Fin", "1.5Unf", "SFoyer", "SLvl")

# region rules
HOUSE_PARTS = [
    HousePart(GARAGE_SIGNS.split(), ["garage_yr_blt"]),
    HousePart(
        BASEMENT_SIGNS.split(), [*BASEMENT_AREAS, "bsmt_full_bath", "bsmt_half_bath"]
    ),
    HousePart(["bsmtfin_type_1", "bsmtfin_sf_1"], [], ("None", "Unf")),
    HousePart(["bsmtfin_type_2", "bsmtfin_sf_2"], [], ("None", "Unf"), slips=True),
    HousePart(["fireplaces", "fireplace_qu"], []),
    HousePart(["pool_area", "pool_qc"], []),
    HousePart(["misc_feature"], ["misc_val"]),
    HousePart(["mas_vnr_type"], ["mas_vnr_area"]),
    HousePart(["mas_vnr_area"], ["mas_vnr_type"], slips=True),
    HousePart(["x2nd_flr_sf"], ["house_style"], NO_FULL_UPPER_FLOOR),
    HousePart(["house_style"], ["x2nd_flr_sf"], ("1Story",), slips=True),
]

# (whole, parts, how much of the whole one unit of a part takes, whether they fill it)
HOUSE_WHOLES = [
    ("total_bsmt_sf", BASEMENT_AREAS, 1, True),
    ("area", ["x1st_flr_sf", "x2nd_flr_sf", "low_qual_fin_sf"], 1, True),
    ("area", ["totrms_abvgrd"], 60, False),
    ("area", ["bedroom_abvgr", "kitchen_abvgr", "full_bath", "half_bath"], 40, False),
    ("totrms_abvgrd", ["bedroom_abvgr", "kitchen_abvgr"], 1, False),
    ("garage_area", ["garage_cars"], 80, False),
    ("lot_area", ["x1st_flr_sf", "pool_area"], 1, False),
    ("lot_area", ["garage_area", *OUTDOOR_AREAS.split()], 1, False),
    ("lot_area", ["total_bsmt_sf"], 1, False),
    ("lot_area", ["area"], 0.25, False),
]
MEASURING_SLACK = 0.02  # parts that were measured or rounded one by one
# endregion


def part_witnesses(given: Mapping[str, Any], part: HousePart) -> tuple[str, str]:
    """A field that says that the house has the part, and one that denies it, or ""."""
    signs, needs, no, _ = part
    has = lacks = ""
    for field in signs:
        if (value := given.get(field)) is None:
            continue
        if value and value not in no:
            has = has or field
        else:
            lacks = lacks or field
    if not has:
        for field in needs:
            if (value := given.get(field)) and value not in no:
                return field, lacks
    return has, lacks


def implied_zeros(given: Mapping[str, Any]) -> dict[str, float]:
    """The parts left out for which the parts given leave no room."""
    return {
        field: 0
        for whole, parts, _, fill in HOUSE_WHOLES
        if fill and 0 < given.get(whole, 0) <= sum([given.get(f, 0) for f in parts])
        for field in parts
        if field not in given
    }


def disagreements(given: Mapping[str, Any]) -> Iterator[HouseProblem]:
    """``given`` holds the fields that have a value, each valid by itself."""
    for part in HOUSE_PARTS:
        has, lacks = part_witnesses(given, part)
        if has and lacks:
            values = (given[has], given[lacks])
            yield HouseProblem("disagree", [has, lacks], values, part.slips)

    for whole, parts, each, fill in HOUSE_WHOLES:
        if (size := given.get(whole)) is None:
            continue
        taken = 0
        for field in parts:
            taken += each * given.get(field, 0)
        if taken > size * (1 + MEASURING_SLACK):
            fields = [*filter(given.get, parts), whole]
            yield HouseProblem("too much", fields, (taken, size))
        elif fill and taken < size * (1 - MEASURING_SLACK) and given.keys() >= {*parts}:
            yield HouseProblem("too little", [*parts, whole], (taken, size))

    if given.get("x1st_flr_sf") == 0:  # only by implication: a 0 is out of range
        upper = filter(given.get, ["x2nd_flr_sf", "low_qual_fin_sf"])
        yield HouseProblem("no first floor", [*upper, "area"])

    built, remodelled = given.get("year_built"), given.get("year_remod_add")
    if built and remodelled and remodelled < built:
        fields, slip = ["year_remod_add", "year_built"], built - remodelled <= 1
        yield HouseProblem("too early", fields, (remodelled, built), slip)
