"""A table with a date is validated forwards."""

import matplotlib.pyplot as plt

from snippets.datasets import open_table
from snippets.your_table.samples import look_at_sample

options = "--target unemploy"
look = look_at_sample(
    open_table("economy.csv"), options, plt.figure(figsize=(5.6, 3.6))
)
plt.show()
