"""Features made from the time: a trend, and each cycle that the rows span twice."""

import pandas as pd

from snippets.your_table.words import say


def trend_and_season(times: pd.Series) -> dict[str, pd.Series]:
    """The trend is a number, and a season is a category."""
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
