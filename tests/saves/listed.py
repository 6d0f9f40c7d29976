"""The saves in the user's folder, as its files have them."""

from hivegames.storage.saves.index import Filter, SaveIndex


def entries():
    """The latest first, by way of the index."""
    index = SaveIndex(lambda entry: False)
    index.check_all()
    found = (one for finished in (False, True) for one in index.page(Filter(finished), 0, 10_000))
    return sorted(found, key=lambda entry: (entry.saved, entry.path), reverse=True)
