"""The saved model: a ZIP archive of model.json and NumPy arrays. Never a pickle.

A change to the meaning of anything stored needs a new version number, and files of
every earlier version must still open and give the prices that they gave.
"""

import io
import json
import os
import uuid
import warnings
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from snippets.house_prices.features import CORE_COLUMNS, HouseFeatures
from snippets.house_prices.forest import PackedTrees
from snippets.house_prices.model import HousePriceModel
from snippets.house_prices.unpacking import Unpacker

MODEL_FORMAT = "line-by-line/house-prices"
MODEL_VERSION = 2
MODEL_MOST_BYTES = 200_000_000  # unpacked
FEATURE_ARRAYS = ["low", "high", "median", "fill", "mean", "scale"]
TREE_ARRAYS = ["roots", "feature", "threshold", "children", "value"]
WIDTH_ARRAYS = ["width_weights", "width_limits"]  # since version 2
RETRAINING_ADVICE = (
    "This model comes from format version 1. Its intervals take no account of a "
    "house's size or age, and are too narrow for the largest and the oldest. "
    "Retraining gives better ones: python -m snippets.house_prices train"
)


class ModelFileError(ValueError):
    """A file cannot be used as a model."""


class OldModelWarning(UserWarning):
    """A model works as it did, but retraining would improve it."""


def is_house_model(path: Path) -> bool:
    """Whether a file says that it is a model, of any version, and holds no more."""
    try:
        with zipfile.ZipFile(path) as archive:
            header = Unpacker(archive, MODEL_MOST_BYTES).json("model.json")
            others = {n for n in archive.namelist() if not n.endswith(".npy")}
        return header["format"] == MODEL_FORMAT and others == {"model.json"}
    except Exception:  # whatever cannot be read is not known to be a model
        return False


def check_model_target(path: Path) -> None:
    """Saving may replace a model or an empty file, and nothing else."""
    if path.is_dir() or not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise ModelFileError(f"Cannot write {path}. Name a file in a writable folder.")
    spare = path.is_file() and (path.stat().st_size == 0 or is_house_model(path))
    if os.path.lexists(path) and not spare:
        raise ModelFileError(
            f"{path} exists and is not a house-price model, so it was left as it is. "
            "Choose another name, or delete it first."
        )


def save_house_model(model: HousePriceModel, path: str | Path) -> None:
    """Whatever happens, ``path`` holds the whole old file or the whole new one."""
    check_model_target(path := Path(path))
    draft = path.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(model_as_bytes(model))
            file.flush()
            os.fsync(file.fileno())  # on the disk before it gets the real name
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def model_as_bytes(model: HousePriceModel) -> bytes:
    header = {
        "format": MODEL_FORMAT,
        "version": MODEL_VERSION,
        "about": model.about,
        "intercept": model.intercept,
        "radius": model.radius,
        "wide_radius": model.wide_radius,
        "depth": model.trees.depth,
        "categories": model.features.reader_.categories,
        "columns": model.features.names_,
    }
    arrays = {name: getattr(model.features, f"{name}_") for name in FEATURE_ARRAYS}
    arrays |= {name: getattr(model.trees, name) for name in TREE_ARRAYS}
    arrays |= {name: getattr(model, name) for name in ["coef", *WIDTH_ARRAYS]}
    members = {"model.json": json.dumps(header, indent=1, allow_nan=False).encode()}
    for name, array in arrays.items():
        np.save(buffer := io.BytesIO(), array, allow_pickle=False)
        members[f"{name}.npy"] = buffer.getvalue()
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            # A ZipInfo carries no clock time, so one model always gives one file.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def load_house_model(path: str | Path) -> HousePriceModel:
    cure = "Make one with: python -m snippets.house_prices train"
    try:
        file = open(path, "rb")
    except OSError as error:
        raise ModelFileError(f"Cannot read {path}: {error.strerror}. {cure}") from None
    try:
        with file, zipfile.ZipFile(file) as archive:
            members = Unpacker(archive, MODEL_MOST_BYTES)
            header = members.json("model.json")
            if header["format"] != MODEL_FORMAT:
                raise ValueError(f"its format is {header['format']!r}")
            if header["version"] not in range(1, MODEL_VERSION + 1):
                raise ModelFileError(
                    f"{path} has format version {header['version']!r}, and this code "
                    f"reads up to version {MODEL_VERSION}. Update the book's package."
                )
            names = [*FEATURE_ARRAYS, *TREE_ARRAYS, "coef"]
            names += WIDTH_ARRAYS if header["version"] > 1 else []
            arrays = {name: members.array(f"{name}.npy") for name in names}
        if header["version"] == 1:
            header, arrays = from_version_1(header, arrays)
        model = model_from_parts(header, arrays)
    except ModelFileError:
        raise
    except Exception as error:  # ZIP, JSON and NumPy each fail in ways of their own
        raise ModelFileError(
            f"{path} is damaged or is not a house-price model ({error}). {cure}"
        ) from None
    if model.about.get("migrated_from") == 1:
        warnings.warn(f"{path}: {RETRAINING_ADVICE}", OldModelWarning, stacklevel=2)
    return model


def from_version_1(
    header: dict[str, Any], arrays: dict[str, np.ndarray]
) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """Version 1 gave every house the same radius, which is version 2 with w = 0."""
    about = header["about"] | {"migrated_from": 1, "advice": RETRAINING_ADVICE}
    flat = {"width_weights": np.zeros((2, 3)), "width_limits": np.ones((2, 2))}
    return header | {"about": about}, arrays | flat


def model_from_parts(
    header: dict[str, Any], arrays: dict[str, np.ndarray]
) -> HousePriceModel:
    """Check that the parts fit together now, and not in the middle of a request."""
    # The reader keeps n lists of n Python floats for a field that has n words.
    if sum(32 * len(w) ** 2 for w in header["categories"].values()) > MODEL_MOST_BYTES:
        raise ValueError(f"its categories would take over {MODEL_MOST_BYTES:,} bytes")
    features = HouseFeatures()
    features.set_categories(header["categories"])
    if features.names_ != header["columns"]:
        raise ValueError("its columns are not those of this code")
    raw, d = len(features.reader_.names), len(features.names_)
    core, nodes = len(CORE_COLUMNS), len(arrays["value"])
    shapes = {
        **dict.fromkeys(["low", "high"], (raw,)),
        **dict.fromkeys(["mean", "scale", "coef"], (d,)),
        **dict.fromkeys(["feature", "threshold", "value"], (nodes,)),
        "median": (core,),
        "fill": (core + 1, raw),
        "roots": (header["about"]["trees"],),
        "children": (nodes, 2),
        "width_weights": (2, 3),
        "width_limits": (2, 2),
    }
    for name, shape in shapes.items():
        if arrays[name].shape != shape or not np.isfinite(arrays[name]).all():
            raise ValueError(f"{name} is not a finite array of shape {shape}")
    for name, end in dict(roots=nodes, children=nodes, feature=d).items():
        index = arrays[name]
        if index.dtype.kind != "i" or index.min() < 0 or index.max() >= end:
            raise ValueError(f"{name} points outside the model")
    numbers = {n: float(header[n]) for n in ("intercept", "radius", "wide_radius")}
    if not all(0 <= x < 100 for x in numbers.values()) or arrays["scale"].min() <= 0:
        raise ValueError("its intercept, a radius or a scale is out of range")
    if arrays["width_limits"].min() < 1:
        raise ValueError("width_limits are out of range")
    if header["depth"] not in range(100):
        raise ValueError("its depth is out of range")
    for name in FEATURE_ARRAYS:
        setattr(features, f"{name}_", arrays[name])
    tree_arrays = {name: arrays[name] for name in TREE_ARRAYS}
    return HousePriceModel(
        features=features,
        coef=arrays["coef"],
        trees=PackedTrees(**tree_arrays, depth=int(header["depth"])),
        about=header["about"],
        width_weights=arrays["width_weights"],
        width_limits=arrays["width_limits"],
        **numbers,
    )
