"""The figure that --plot saves for a class."""

import matplotlib.pyplot as plt

from snippets.datasets import open_table
from snippets.your_table.samples import look_at_sample

options = "--target sex --drop year island"
look = look_at_sample(open_table("penguins.csv"), options, plt.figure(figsize=(5.6, 3)))
plt.show()
