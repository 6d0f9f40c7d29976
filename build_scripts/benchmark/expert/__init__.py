"""The trials of the expert and the judge, beyond the ladder."""
