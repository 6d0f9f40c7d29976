"""The sentence for each case that the rules can name."""

from hivegames.core.refusal import Wording

WORDING = Wording(
    {
        "no-such-heap": "Not there: this game has no heap {heap}.",
        "heap-too-small": "Not that many: heap {heap} has {size:counter|counters}.",
        "wrong-count": "Not {count}: a move takes from 1 to {most:counter|counters}.",
    }
)
