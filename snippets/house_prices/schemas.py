"""What the service accepts and what it answers."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, WrapValidator, create_model

from snippets.house_prices.checks import HOUSE_LIMITS
from snippets.house_prices.fields import HOUSE_QUANTITIES, REQUIRED_FIELDS
from snippets.house_prices.model import HousePriceModel

MOST_HOUSES = 1_000
EXAMPLE_HOUSE: dict[str, Any] = {
    "neighborhood": "NAmes",
    "area": 1500,
    "lot_area": 9000,
    "total_bsmt_sf": 1000,
    "garage_cars": 2,
    "year_built": 1965,
    "overall_qual": 6,
    "overall_cond": 5,
}


class RequestProblem(BaseModel):
    field: str
    message: str
    kind: str = Field("", description="For a fault in a house: which check it failed")
    others: list[str] = Field([], description="The fields that it disagrees with")


class HouseNotes(BaseModel):
    missing: list[str] = Field(description="Not given; estimated from the core fields")
    unknown: list[str] = Field(description="A value not seen in training; estimated")
    has_none: list[str] = Field(description="Not given; taken to mean 'has none'")
    capped: list[str] = Field(description="Moved to the edge of the range modelled")


class HouseAnswer(BaseModel):
    price: int = Field(description="Estimated median sale price, in dollars")
    low: int = Field(description="Lower end of the 90% interval")
    high: int = Field(description="Upper end of the 90% interval")
    warnings: list[RequestProblem] = Field(description="Show these beside the price")
    wide: bool = Field(description="The interval was widened for what was not known")
    notes: HouseNotes


class RequestRefusal(BaseModel):
    errors: list[RequestProblem]


def request_schemas(model: HousePriceModel) -> tuple[Any, Any]:
    """The types of one house and of a batch. They describe a house to the caller;
    the model checks it, as it does for Python.
    """
    kinds: dict[str, tuple[Any, str]] = {}
    for unit, (names, _) in HOUSE_QUANTITIES.items():
        for name in names.split():
            low, high = HOUSE_LIMITS[name]
            limits = Field(ge=low, le=high)
            kinds[name] = Annotated[float, limits], f"{unit}; {low} to {high}"
    for name, words in model.features.known_words().items():
        kinds[name] = Annotated[str, Field(max_length=50)], ", ".join(words)
    fields: dict[str, Any] = {
        name: (kind, Field(description=text))
        if name in REQUIRED_FIELDS
        else (kind | None, Field(None, description=text))
        for name, (kind, text) in kinds.items()
    }

    def config(example: dict[str, Any]) -> ConfigDict:
        return ConfigDict(extra="forbid", json_schema_extra={"examples": [example]})

    house: Any = create_model("House", __config__=config(EXAMPLE_HOUSE), **fields)
    house = Annotated[house, WrapValidator(lambda sent, check: sent)]  # as it came
    batch = create_model(
        "Batch",
        __config__=config({"houses": [EXAMPLE_HOUSE]}),
        houses=(list[house], Field(min_length=1, max_length=MOST_HOUSES)),
    )
    return house, batch
