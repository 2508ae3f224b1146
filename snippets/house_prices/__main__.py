"""Train the house-price model, serve it, or price the houses in a file."""

import argparse
import json
import sys
import warnings
from pathlib import Path

from snippets.house_prices.blend import HOUSE_TREES
from snippets.house_prices.model import HousePriceModel
from snippets.house_prices.sales import read_sales
from snippets.house_prices.storage import (
    check_model_target,
    load_house_model,
    save_house_model,
)
from snippets.house_prices.training import train_house_model

MOST_TREES = 10_000


def train_and_report(through: int = 2009, trees: int = HOUSE_TREES) -> HousePriceModel:
    table = read_sales(last=through)
    print(f"Training on {len(table):,} sales of 2006 to {through}...", flush=True)
    model = train_house_model(table, trees)
    print(f"Cross-validated RMSE of log price: {model.about['cv_rmse_log_price']}")
    return model


def train_command(options: argparse.Namespace) -> None:
    out = options.out
    if not 1 <= options.trees <= MOST_TREES:
        raise ValueError(f"--trees must be 1 to {MOST_TREES:,}, not {options.trees}.")
    check_model_target(out)  # now, and not after the training
    save_house_model(train_and_report(options.through, options.trees), out)
    print(f"Saved {out}")


def load_and_report(path: Path) -> HousePriceModel:
    with warnings.catch_warnings(record=True, action="always") as notices:
        model = load_house_model(path)
    for notice in notices or []:
        print(f"Note: {notice.message}", file=sys.stderr)
    return model


def serve_command(options: argparse.Namespace) -> None:
    try:
        from snippets.house_prices.server import house_server, listen_on
    except ModuleNotFoundError as error:
        raise ValueError(f"{error}. Run: pip install fastapi uvicorn") from None
    if not 0 <= options.port <= 65535:
        raise ValueError(f"--port must be 0 to 65535, not {options.port}.")
    model = load_and_report(options.model) if options.model else None
    try:
        listener, address = listen_on(options.host, options.port)
    except OSError as error:
        raise ValueError(
            f"Cannot listen on {options.host}, port {options.port}: {error}. "
            "Choose another --port or --host."
        ) from None
    with listener:
        server = house_server(model or train_and_report())
        print(f"Serving on {address} (try {address}/docs; Ctrl+C stops)", flush=True)
        server.run([listener])


def predict_command(options: argparse.Namespace) -> None:
    try:
        content = json.loads(options.file.read_bytes())
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{options.file} is not JSON: {error}") from None
    if isinstance(content, dict) and list(content) == ["houses"]:  # as over HTTP
        content = content["houses"]
    houses = content if isinstance(content, list) else [content]
    if not houses:
        raise ValueError(f"{options.file} holds no house.")
    for answer in load_and_report(options.model).predict(houses, strict=True):
        print(json.dumps(answer))


def house_commands() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m snippets.house_prices", description=__doc__
    )
    commands = parser.add_subparsers(required=True)
    train = commands.add_parser("train", help="fit the model and save it")
    train.set_defaults(run=train_command)
    add = train.add_argument
    add("--out", type=Path, default="house-prices.zip", help="default: %(default)s")
    add("--trees", type=int, default=HOUSE_TREES, help="default: %(default)s")
    years = range(2006, 2011)
    add("--through", type=int, default=2009, choices=years, help="last year of sales")
    serve = commands.add_parser("serve", help="answer requests over HTTP")
    serve.set_defaults(run=serve_command)
    add = serve.add_argument
    add("--model", type=Path, help="a saved model; without one, it trains first")
    add("--host", default="127.0.0.1", help="default: %(default)s, this machine only")
    add("--port", type=int, default=8000, help="default: %(default)s; 0 for any")
    predict = commands.add_parser("predict", help="price the houses in a JSON file")
    predict.set_defaults(run=predict_command)
    add = predict.add_argument
    add("file", type=Path, help="one house, or a list of houses")
    add("--model", type=Path, default="house-prices.zip", help="default: %(default)s")
    return parser


def house_main(arguments: list[str] | None = None) -> None:
    options = house_commands().parse_args(arguments)
    try:
        options.run(options)
    except KeyboardInterrupt:
        sys.exit(130)
    except (ValueError, OSError) as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    house_main()
