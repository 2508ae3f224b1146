import io
import json
import os
import struct
import tracemalloc
import zipfile

import numpy as np
import pytest

from snippets.house_prices import storage
from snippets.house_prices.schemas import EXAMPLE_HOUSE
from snippets.house_prices.storage import (
    ModelFileError,
    OldModelWarning,
    load_house_model,
    save_house_model,
)


def rewritten(source, target, name, change, method=zipfile.ZIP_STORED):
    """A copy of an archive with one member changed, and its checksum correct."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w", method) as new:
        for member in old.namelist():
            content = old.read(member)
            if member == name == "model.json":
                content = json.dumps(json.loads(content) | change)
            elif member == name and isinstance(change, bytes):
                content = change
            elif member == name:
                np.save(buffer := io.BytesIO(), change(np.load(io.BytesIO(content))))
                content = buffer.getvalue()
            new.writestr(member, content)
    return target


def npy_header(shape):
    header = {"descr": "<f8", "fortran_order": False, "shape": shape}
    np.lib.format.write_array_header_1_0(buffer := io.BytesIO(), header)
    return buffer.getvalue()


@pytest.mark.parametrize("saved_again", [False, True])
def test_version_1_still_gives_the_prices_it_gave(
    old_file, houses, tmp_path, saved_again
):
    with pytest.warns(OldModelWarning, match="Retraining gives better"):
        model = load_house_model(old_file)
    if saved_again:
        save_house_model(model, tmp_path / "model.zip")
        with pytest.warns(OldModelWarning):
            model = load_house_model(tmp_path / "model.zip")
    assert "Retraining" in model.about["advice"]
    answers = model.predict([*houses[:3], EXAMPLE_HOUSE])
    assert [(a["low"], a["price"], a["high"]) for a in answers] == [
        (100336, 123891, 152976),
        (138063, 170475, 210497),
        (307229, 379356, 468415),
        (124157, 160731, 208079),
    ]


def test_version_2_still_gives_the_prices_it_gave(saved_model, houses):
    answers = saved_model.predict([*houses[:3], EXAMPLE_HOUSE])
    assert [(a["low"], a["price"], a["high"]) for a in answers] == [
        (101985, 123891, 150502),
        (144192, 170475, 201550),
        (274154, 379356, 524926),
        (128895, 160685, 200315),
    ]
    assert "advice" not in saved_model.about


def test_the_file_is_json_and_plain_arrays(saved_model, tmp_path):
    save_house_model(saved_model, path := tmp_path / "model.zip")
    with np.load(path, allow_pickle=False) as members:
        header = json.loads(members["model.json"])
        kinds = {members[name].dtype.kind for name in members if name != "model.json"}
    assert (header["format"], header["version"]) == ("line-by-line/house-prices", 2)
    assert kinds == {"f", "i"}


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_save_leaves_the_old_file(
    saved_model, old_file, tmp_path, monkeypatch, step
):
    def fail(*arguments):
        raise OSError("No space left on device")

    (path := tmp_path / "model.zip").write_bytes(old_file.read_bytes())
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(OSError, match="No space"):
        save_house_model(saved_model, path)
    assert path.read_bytes() == old_file.read_bytes()
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    "kind", ["table", "arrays", "other format", "with notes", "cut"]
)
def test_saving_spares_a_file_that_is_no_model(saved_model, saved_file, tmp_path, kind):
    path = tmp_path / "mine.npz"
    if kind == "table":
        path.write_bytes(b"area,price\n1500,160000\n")
    elif kind == "arrays":
        np.savez(path, coef=np.ones(3))
    elif kind == "other format":
        rewritten(saved_file, path, "model.json", {"format": "other"})
    elif kind == "cut":
        path.write_bytes(saved_file.read_bytes()[:1000])
    else:
        path.write_bytes(saved_file.read_bytes())
        with zipfile.ZipFile(path, "a") as archive:
            archive.writestr("notes.txt", "my only copy")
    before = path.read_bytes()
    with pytest.raises(ModelFileError, match="is not a house-price model"):
        save_house_model(saved_model, path)
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")
def test_saving_spares_links_and_pipes(saved_model, tmp_path):
    (tmp_path / "data.csv").write_bytes(b"area,price")
    (tmp_path / "link").symlink_to("data.csv")
    (tmp_path / "broken").symlink_to("absent")
    os.mkfifo(tmp_path / "pipe")
    for name in ["link", "broken", "pipe"]:
        with pytest.raises(ModelFileError, match="is not a house-price model"):
            save_house_model(saved_model, tmp_path / name)


def test_saving_replaces_a_model_or_an_empty_file(saved_model, old_file, tmp_path):
    for content in [old_file.read_bytes(), b""]:
        (path := tmp_path / "model.zip").write_bytes(content)
        save_house_model(saved_model, path)
        assert load_house_model(path).about == saved_model.about


@pytest.mark.parametrize("length", [0, 3, 1000, -30])
def test_a_cut_file_is_refused(saved_file, tmp_path, length):
    (path := tmp_path / "cut.zip").write_bytes(saved_file.read_bytes()[:length])
    with pytest.raises(ModelFileError, match=r"cut\.zip is damaged.*train"):
        load_house_model(path)


def test_a_flipped_bit_is_refused_or_harmless(
    saved_file, saved_model, houses, tmp_path
):
    good, expected, refused = (
        saved_file.read_bytes(),
        saved_model.predict(houses[:5]),
        0,
    )
    # The end of the file is the archive's directory, where the most can go wrong.
    for place in [*range(0, len(good), 211), *range(len(good) - 750, len(good), 3)]:
        bad = bytearray(good)
        bad[place] ^= 1 << place % 8
        (path := tmp_path / "bad.zip").write_bytes(bad)
        try:
            assert load_house_model(path).predict(houses[:5]) == expected
        except ModelFileError:
            refused += 1
    assert refused > 200


@pytest.mark.parametrize(
    "name, change, message",
    [
        ("model.json", {"version": 3}, "format version 3.*Update"),
        ("model.json", {"format": "other"}, "its format is 'other'"),
        ("model.json", {"columns": []}, "columns are not"),
        ("model.json", {"categories": {}}, "damaged"),
        ("model.json", {"radius": float("nan")}, "radius"),
        ("model.json", {"depth": -1}, "depth"),
        ("coef.npy", lambda a: a[:-1], "coef is not"),
        ("value.npy", lambda a: a * np.nan, "value is not"),
        ("children.npy", lambda a: a + 1, "children points outside"),
        ("coef.npy", lambda a: a.astype(object), "does not hold plain numbers"),
        ("coef.npy", npy_header((10**9,)), "states 8,000,000,000 bytes and holds 0"),
        ("coef.npy", npy_header((-1, -1)) + bytes(8), "damaged"),
        ("width_weights.npy", lambda a: a.T, "width_weights is not"),
        ("width_limits.npy", lambda a: -a, "width_limits are out"),
        ("model.json", {"about": "x" * 10**6}, "model.json unpacks to over"),
        ("model.json", {"categories": {"alley": ["a"] * 3000}}, "categories would"),
        ("coef.npy", b"\x93NUMPY\x01\x00\x0b\x00{'descr': (", "damaged"),
        ("coef.npy", b"PK\x05\x06" + bytes(18), "damaged"),  # an empty archive
    ],
)
def test_parts_that_do_not_fit_are_refused(saved_file, tmp_path, name, change, message):
    with pytest.raises(ModelFileError, match=message):
        load_house_model(rewritten(saved_file, tmp_path / "odd.zip", name, change))


@pytest.mark.parametrize(
    "method, stated, message",
    [
        (zipfile.ZIP_DEFLATED, None, "unpacks to over 500,000 bytes"),
        (zipfile.ZIP_DEFLATED, 100, "CRC"),
        (zipfile.ZIP_BZIP2, 100, "other than deflate"),
    ],
)
def test_memory_stays_small_whatever_size_is_stated(
    saved_file, tmp_path, monkeypatch, method, stated, message
):
    monkeypatch.setattr(storage, "MODEL_MOST_BYTES", 500_000)
    path = rewritten(saved_file, tmp_path / "big.zip", "coef.npy", bytes(10**7), method)
    if stated:
        true, false = struct.pack("<I", 10**7), struct.pack("<I", stated)
        path.write_bytes(path.read_bytes().replace(true, false))
    tracemalloc.start()
    try:
        with pytest.raises(ModelFileError, match=message):
            load_house_model(path)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_arrays_stored_by_columns_read_the_same(saved_file, saved_model, tmp_path):
    path = rewritten(saved_file, tmp_path / "f.zip", "fill.npy", np.asfortranarray)
    fill = load_house_model(path).features.fill_
    np.testing.assert_array_equal(fill, saved_model.features.fill_)


def test_a_missing_or_oversized_file_is_refused(saved_file, tmp_path, monkeypatch):
    with pytest.raises(ModelFileError, match="Cannot read.*train"):
        load_house_model(tmp_path / "absent.zip")
    monkeypatch.setattr(storage, "MODEL_MOST_BYTES", 1000)
    with pytest.raises(ModelFileError, match="unpacks to over 1,000 bytes"):
        load_house_model(saved_file)
