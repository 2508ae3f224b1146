"""A target that no straight line follows: the strength of concrete."""

from snippets.datasets import open_table
from snippets.your_table.samples import look_at_sample

options = "--target compressive_strength"
look = look_at_sample(open_table("concrete.csv"), options)
