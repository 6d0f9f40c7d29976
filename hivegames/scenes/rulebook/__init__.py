"""The rulebook: its pages, their pictures, and the turn on one page."""
