import json
from pathlib import Path

import pytest

from snippets.house_prices.sales import houses_and_log_prices, read_sales
from snippets.house_prices.storage import load_house_model


@pytest.fixture(scope="session")
def saved_file():
    """Made by `train --through 2006 --trees 5`. Never regenerate it: add another."""
    return Path(__file__).with_name("model_version_2.zip")


@pytest.fixture(scope="session")
def old_file(saved_file):
    """Made by the same command in format version 1. Never regenerate it either."""
    return saved_file.with_name("model_version_1.zip")


@pytest.fixture(scope="session")
def saved_model(saved_file):
    return load_house_model(saved_file)


@pytest.fixture(scope="session")
def houses():
    """The houses sold in 2009, as a client would send them."""
    X, _ = houses_and_log_prices(read_sales(2009, 2009))
    return json.loads(X.to_json(orient="records"))
