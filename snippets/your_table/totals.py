"""Find the rows that sum up other rows, by their arithmetic alone.

Each search proposes rows and the rows that they might add up. A proposal is believed
if the agreement is too close to be luck.
"""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd

TOTAL_ROUNDING = 0.005  # a total may be rounded to three digits
TOTAL_LUCK = 1e-3  # the chance below which an agreement is believed
TOTAL_HINT = 0.02  # weaker agreements count only when several form a pattern
SUMMARY_LINES = 12  # how far from the table's end a summary may start
SEARCHED_CELLS = 300_000  # a long table is searched by a few columns, judged by all


def find_totals(numbers: pd.DataFrame, labels: pd.DataFrame) -> list[int]:
    """The lines of totals, subtotals and averages. The first columns matter most."""
    # The same amount in other units is no further evidence.
    sample = np.nan_to_num(numbers.iloc[:: 1 + len(numbers) // 100].to_numpy(float))
    shares = sample / np.maximum(np.abs(sample).sum(axis=0), 1e-300)
    apart = np.abs(shares[:, :, None] - shares[:, None, :]).sum(axis=0)
    copies = np.triu(apart < TOTAL_ROUNDING, 1).any(axis=0) & sample.any(axis=0)
    numbers = numbers.loc[:, ~copies]
    found: list[int] = []
    for _ in range(5):  # without its subtotals, a grand total shows
        if len(numbers) < 3 or numbers.empty:
            break
        search = TotalSearch(numbers.to_numpy(float), labels.loc[numbers.index])
        rows = (
            search.beside_their_rows() or search.within_groups() or search.at_the_ends()
        )
        if not rows:
            break
        lines = numbers.index[sorted(rows)]
        found += lines.tolist()
        numbers = numbers.drop(lines)
    return sorted(found)


def finest_step(column: np.ndarray) -> float:
    """Agreement closer than this is no better: on a grid, 0.1 + 0.2 is 0.3 anyway."""
    values = np.unique(column)
    top = values[-5:]
    doubles = len(top) == 5 and np.allclose(top[1:], 2 * top[:-1], rtol=0.05, atol=0)
    # In 1, 2, 4, 8, every value is near the sum so far.
    return np.inf if doubles or len(values) < 2 else np.diff(values).min()


class TotalLink(NamedTuple):
    odds: float  # the luck of the whole chain that ends here
    luck: float
    far: int  # the row just beyond the run
    joined: bool  # is that row a total too?


class TotalSearch:
    def __init__(self, values: np.ndarray, labels: pd.DataFrame) -> None:
        self.x = np.asfortranarray(np.where(np.isnan(values), 0, values))
        self.n, self.width = self.x.shape
        self.budget = max(2, SEARCHED_CELLS // self.n)
        self.searched = range(min(self.width, self.budget))
        codes = (
            pd.factorize(labels[name], use_na_sentinel=False)[0] for name in labels
        )
        groupings = (c for c in codes if 0 < c.max() < self.n / 2)
        self.groupings = list(itertools.islice(groupings, min(5, self.budget)))
        self.filled = ~np.isnan(values)
        self.step = np.array([finest_step(column) for column in self.x.T])
        self.sums = np.zeros((self.n + 1, self.width), order="F")
        np.cumsum(self.x, axis=0, out=self.sums[1:])
        self.squares = np.zeros_like(self.sums)
        np.cumsum(np.minimum(np.abs(self.x), 1e100) ** 2, axis=0, out=self.squares[1:])

    def luck(
        self,
        claimed: np.ndarray,
        sums: np.ndarray,
        scale: np.ndarray,
        columns: slice = slice(None),
    ) -> np.ndarray:
        """Per cell, the chance of coming this near by accident, within ``scale``."""
        error, step = np.abs(claimed - sums), self.step[columns]
        near = (error <= TOTAL_ROUNDING * np.abs(sums)) & (sums != 0)
        near |= (error <= step) & (error <= 4 * TOTAL_ROUNDING * np.abs(sums))
        with np.errstate(all="ignore"):
            chance = np.maximum(2 * error, step) / scale
        return np.where(near & (chance < 1), chance, 1)

    def overall(self, chances: np.ndarray) -> np.ndarray:
        """Per row, from its best two columns. More may only be copies of those."""
        best = np.sort(chances, axis=1)[:, :2]
        pair = best.prod(axis=1) * max(math.comb(self.width, 2), 1)
        alone = self.width if self.width == 1 else 3 * self.width
        return np.minimum(best[:, 0] * alone, pair)

    def run_luck(
        self,
        row: np.ndarray,
        start: np.ndarray,
        stop: np.ndarray,
        columns: slice = slice(None),
    ) -> np.ndarray:
        """Per cell, for rows said to be the sums of the rows from start to stop."""
        x, running = self.x[:, columns], self.sums[:, columns]
        sums = running[stop] - running[start]
        size = np.abs(sums)
        # A sum of many rows stands out from them, which is evidence too. This is
        # their number if they are equal, and about 1 if one dominates or signs differ.
        squares = self.squares[stop, columns] - self.squares[start, columns]
        with np.errstate(all="ignore"):
            members = size**2 / squares
        chances = self.luck(x[row], sums, size * np.clip(members, 1, 20), columns)
        # After 7, 0, 0 or 7, 7, a 7 or a 14 is only another multiple of one price.
        with np.errstate(all="ignore"):
            alike = (members > 0.5) & (np.abs(members - members.round()) < 1e-6)
        return np.where(alike, 1, chances)

    def runs(self, below: bool) -> Iterator[tuple[int, int, float]]:
        """(row, the far end of a run beside it that it may sum up, the luck)."""
        row = np.arange(self.n - 2) if below else np.arange(2, self.n)
        edge = row + 1 if below else row
        # A run may end with the table, or where a label changes.
        bounds = [np.full_like(row, self.n if below else 0)]
        for codes in self.groupings:
            cuts = np.r_[0, np.flatnonzero(np.diff(codes)) + 1, self.n]
            if len(cuts) < 0.7 * self.n:
                beside = row + 1 if below else row - 1
                bounds.append(cuts[np.searchsorted(cuts, beside, "right") - 1 + below])
        for j in self.searched:
            x, running = self.x[:, j], self.sums[:, j]
            ends = bounds.copy()
            if x.min() >= 0 or x.max() <= 0:  # then the running sum can be searched
                running, size = np.abs(running), np.abs(x[row])
                wanted = running[edge] + (size if below else -size)
                after = np.searchsorted(running, wanted).clip(1, self.n)
                after -= wanted - running[after - 1] < running[after] - wanted
                far = np.searchsorted(
                    running, running[after], "right" if below else "left"
                )
                ends.append(far - below)
            for far in ends:
                start, stop = (edge, far) if below else (far, edge)
                error = np.abs(self.sums[stop, j] - self.sums[start, j] - x[row])
                near = error < 4 * TOTAL_ROUNDING * np.abs(x[row])
                runs = [a[near & (stop - start > 1)] for a in (row, start, stop)]
                own = self.run_luck(runs[0], runs[1], runs[2], slice(j, j + 1))[:, 0]
                rows, start, stop = (a[own < 0.1] for a in runs)
                luck = self.overall(self.run_luck(rows, start, stop))
                far = stop if below else start - 1
                hint = luck < TOTAL_HINT
                yield from zip(rows[hint], far[hint], luck[hint], strict=True)

    def beside_their_rows(self) -> set[int]:
        """Totals just under, or just over, the run of rows that they add up."""
        return max(self.believed_runs(False), self.believed_runs(True), key=len)

    def believed_runs(self, below: bool) -> set[int]:
        """Subtotals form a chain, each run starting where the last one ended, and
        the evidence along a chain multiplies."""
        outside, ahead = (self.n, -1) if below else (-1, 1)
        links: dict[int, TotalLink] = {}
        first: dict[bytes, int] = {}
        for row, far, luck in sorted(set(self.runs(below)), reverse=below):
            length = abs(row - far) - 1
            places = 1.0 if far == outside else self.n * length
            if length == self.n - 1:
                places = 0.1  # there is one such place, and totals favour it
            link = TotalLink(luck * places, luck, far, False)
            if far in links:
                # Equal rows count once, since a designed table repeats its values.
                new = first.setdefault(self.x[row].tobytes(), row) == row
                odds = links[far].odds * (min(luck * length, 1) if new else 1)
                link = min(link, TotalLink(odds, luck, far, True))
            links[row] = min(link, links.get(row, link))

        chained = set()
        for row, link in links.items():
            last = not 0 <= row + 3 * ahead < self.n
            if link.odds < TOTAL_LUCK and (link.luck < TOTAL_LUCK or last):
                while row not in chained:
                    chained.add(row)
                    row = links[row].far if links[row].joined else row
        # No row belongs to two runs, and the closer agreement wins.
        totals, taken = set(), np.zeros(self.n, bool)
        for row in sorted(chained, key=lambda row: links[row].luck):
            start, end = sorted([row, links[row].far + ahead])
            if not taken[start : end + 1].any():
                taken[start : end + 1] = True
                totals.add(row)
        for row in [outside, *totals] if totals else []:
            while self.repeats_its_row(row + 2 * ahead, row + ahead):
                totals.add(row := row + 2 * ahead)
        return totals

    def repeats_its_row(self, row: int, only: int) -> bool:
        """Is this the subtotal of a group of one?"""
        if not 0 <= row < self.n:
            return False
        same = (self.x[row] == self.x[only]) | ~self.filled[row]
        return bool(self.x[row].any() and same.all())

    def within_groups(self) -> set[int]:
        """Totals, anywhere, of all other rows or of those that share a label."""
        for codes in [np.zeros(self.n, int), *self.groupings]:
            sizes = np.bincount(codes)
            sums = np.column_stack([np.bincount(codes, column) for column in self.x.T])
            for j in self.searched:
                column = pd.Series(np.abs(self.x[:, j]))
                rows = column.groupby(codes).idxmax().to_numpy()
                members = np.bincount(codes, column > 0) - 1
                claimed = self.x[rows]
                luck = self.overall(self.luck(claimed, sums - claimed, np.abs(claimed)))
                second = column.mask(column.index.isin(rows), 0).groupby(codes).max()
                share = (second / column[rows].to_numpy()).to_numpy()
                luck[(members < 2) | (share == 0.5) | (share > 0.99)] = 1
                hints = luck < TOTAL_HINT
                if hints.mean() > 0.5 and np.unique(luck[hints]).prod() < TOTAL_LUCK:
                    return set(rows[hints])
                if (sure := luck * len(sizes) * 10 < TOTAL_LUCK).any():
                    return set(rows[sure])
        return set()

    def at_the_ends(self) -> set[int]:
        """Among the last or first rows: a sum or mean of the body, or its parts."""
        for order in (np.arange(self.n)[::-1], np.arange(self.n)):
            outer = order[: min(SUMMARY_LINES, self.n // 3)]
            sums, counts = self.sums[-1], self.filled.sum(axis=0)
            spread = np.subtract(
                *np.percentile(self.x[:: 1 + self.n // 999], [75, 25], axis=0)
            )
            for k, row in enumerate(outer, 1):
                sums, counts = sums - self.x[row], counts - self.filled[row]
                claimed, size = self.x[outer[:k]], np.abs(sums)
                totals = self.overall(self.luck(claimed, sums, size))
                # Any row is near the mean, so all its numbers have to agree.
                means = self.luck(claimed, sums / np.maximum(counts, 1), spread)
                agree = ((means < 1) | ~self.filled[outer[:k]]).all(axis=1)
                luck = np.minimum(totals, np.where(agree, self.overall(means), 1))
                if (sure := luck * 10 * k**2 < TOTAL_LUCK).any():
                    return set(outer[:k][sure])
                parts = self.luck(claimed.sum(axis=0, keepdims=True), sums, size)
                if self.overall(parts)[0] * 10 * k**2 < TOTAL_LUCK:
                    return set(outer[:k])
        return set()
