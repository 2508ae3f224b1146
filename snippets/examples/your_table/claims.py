"""Counts of claims, from groups of very different sizes."""

from snippets.datasets import open_table
from snippets.your_table.samples import look_at_sample

options = "--target claims --exposure holders --categories district group age"
look = look_at_sample(open_table("insurance.csv"), options)
