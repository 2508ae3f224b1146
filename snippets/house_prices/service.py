"""The model behind HTTP."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from fastapi import Body, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from fastapi.routing import APIRoute
from pydantic_core import from_json
from starlette.exceptions import HTTPException

from snippets.house_prices.docs_page import house_page
from snippets.house_prices.fields import REQUIRED_FIELDS
from snippets.house_prices.messages import HouseError
from snippets.house_prices.model import HousePriceModel
from snippets.house_prices.refusals import (
    MOST_BODY_BYTES,
    BodyLimit,
    json_reply,
    refuse_houses,
    refuse_invalid,
    refuse_request,
)
from snippets.house_prices.schemas import (
    MOST_HOUSES,
    HouseAnswer,
    RequestRefusal,
    request_schemas,
)
from snippets.house_prices.storage import MODEL_FORMAT, MODEL_VERSION

AnswerLanguage = Literal["en", "zh"]


class QuickJsonRequest(Request):
    async def json(self) -> Any:
        try:
            return from_json(await self.body())  # nearly twice as quick as json.loads
        except ValueError:
            return await super().json()  # reads UTF-16 too, and says where a fault is


class QuickJsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Any]:
        handle = super().get_route_handler()

        async def quickly(request: Request) -> Response:
            return await handle(QuickJsonRequest(request.scope, request.receive))

        return quickly


def create_house_app(model: HousePriceModel) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from a CDN.
    app = FastAPI(title="House prices in Ames", docs_url=None, redoc_url=None)
    app.router.route_class = QuickJsonRoute
    app.add_middleware(BodyLimit)
    app.add_exception_handler(RequestValidationError, refuse_invalid)
    app.add_exception_handler(HTTPException, refuse_request)
    House, Batch = request_schemas(model)
    refusals: dict[Any, Any] = dict.fromkeys([413, 422], {"model": RequestRefusal})

    def priced(houses: list[Any], language: str, batch: bool) -> Response:
        try:
            answers = model.predict(houses, strict=True, language=language)
        except HouseError as error:
            return refuse_houses(error, language, batch)
        return json_reply(answers if batch else answers[0])

    # A plain def would go to a thread, which takes as long as pricing one house.
    # With async def requests take turns, and MOST_HOUSES keeps each turn short.
    @app.post("/predict", response_model=HouseAnswer, responses=refusals)
    async def predict(
        house: Annotated[House, Body()],  # type: ignore[valid-type]
        language: AnswerLanguage = "en",
    ) -> Response:
        """The price of one house, with a 90% interval."""
        return priced([house], language, batch=False)

    @app.post("/predict/batch", response_model=list[HouseAnswer], responses=refusals)
    async def predict_batch(
        batch: Batch,  # type: ignore[valid-type]
        language: AnswerLanguage = "en",
    ) -> Response:
        """The same for many houses, in the order given."""
        return priced(vars(batch)["houses"], language, batch=True)

    @app.get("/health")
    async def health() -> dict[str, str]:
        """Whether the service is up."""
        return {"status": "ok"}

    @app.get("/model")
    async def describe() -> dict[str, Any]:
        """What the model was trained on, and what a request must keep to."""
        return model.about | {
            "format": f"{MODEL_FORMAT} {MODEL_VERSION}",
            "required": REQUIRED_FIELDS,
            "limits": {"houses": MOST_HOUSES, "body_bytes": MOST_BODY_BYTES},
        }

    @app.get("/", include_in_schema=False)
    @app.get("/docs", include_in_schema=False)
    async def docs() -> HTMLResponse:
        return HTMLResponse(house_page(model))

    return app
