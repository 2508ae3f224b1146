"""The calendar: which numbers are years, and the features that a time gives."""

import pandas as pd

from snippets.your_table.words import say


def runs_through_years(values: pd.Series) -> bool:
    """Evenly spaced years with equally many rows, as in a series or a panel.

    The years in which houses were built fall unevenly, and are a feature.
    """
    if values.dtype != float or not values.between(1700, 2099).all():
        return False
    rows = values.value_counts().sort_index()
    alike = (rows == rows.median()).sum()  # the first and last may be incomplete
    if alike < max(4, 0.8 * (len(rows) - 2)) or (values % 1).any():
        return False
    steps = rows.index.to_series().diff().dropna()
    return bool(steps.median() <= 10 and (steps == steps.median()).mean() >= 0.8)


def trend_and_season(times: pd.Series) -> dict[str, pd.Series]:
    """A trend, and a category for each cycle that the rows span twice."""
    if times.dtype.kind != "M":
        return {say("(trend, per unit of time)"): times - times.min()}
    days = (times - times.min()) / pd.Timedelta(days=1)
    span, step = days.max(), days.drop_duplicates().sort_values().diff().median()
    if span >= 365:
        made = {say("(trend, per year)"): days / 365.25}
    else:
        made = {say("(trend, per day)"): days}
    for name, cycle, values in [
        (say("(month)"), 365, times.dt.month),
        (say("(weekday, Monday is 1)"), 7, times.dt.day_of_week + 1),
        (say("(hour)"), 1, times.dt.hour),
    ]:
        if step < 0.6 * cycle and span + 1.5 * step >= 2 * cycle:
            made[name] = values.map("{:02}".format)
    return made
