"""A class that few rows have: members of a trade union."""

import matplotlib.pyplot as plt

from snippets.datasets import open_table
from snippets.your_table.samples import look_at_sample

options = "--target union --drop age"
look = look_at_sample(open_table("wages.csv"), options, plt.figure(figsize=(5.6, 3.4)))
plt.show()
