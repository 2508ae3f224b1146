"""A first look at a class: the sex of a penguin."""

from snippets.datasets import open_table
from snippets.your_table.samples import look_at_sample

options = "--target sex --drop year island"
look = look_at_sample(open_table("penguins.csv"), options)
