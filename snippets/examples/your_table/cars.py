"""A first look at the cars: what was read, the scores and the coefficients."""

from snippets.datasets import open_table
from snippets.your_table.samples import look_at_sample

options = "--target mpg --categories origin"
look = look_at_sample(open_table("auto.csv"), options)
