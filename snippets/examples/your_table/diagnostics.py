"""The figure that --plot saves for a quantity."""

import matplotlib.pyplot as plt

from snippets.datasets import open_table
from snippets.your_table.samples import look_at_sample

options = "--target mpg --categories origin"
look = look_at_sample(open_table("auto.csv"), options, plt.figure(figsize=(5.6, 3.4)))
plt.show()
