"""The sentence for each refusal and remedy that the rules name."""

from hivegames.core.refusal import Wording

WORDING = Wording(
    {
        "discard-first": "Cards come first: discard one of your three secret cards.",
        "not-held": "You do not hold '{card}': discard a card of yours.",
        "cards-settled": "Your cards are settled: you keep these two to the end.",
        "start-first": "Your bee is not out yet: put it on a petal of the start tile.",
        "not-at-hive": "Bees start at the hive: use one of the six cells round it, in the middle.",
        "start-taken": "That cell is taken: another bee starts there.",
        "already-out": "Your bee is on the meadow already: from here it flies.",
        "must-fly": "You must fly: a bee may stay only after reaching a drop.",
        "has-flight": "No turning on the spot: that is for a bee with no flight.",
        "same-cell": "The bee must fly: it cannot stay where it is.",
        "swerves": "Not a straight line: a bee flies along one row of cells, and cannot swerve.",
        "straight-ahead": "That is straight ahead: a bee always turns before it flies.",
        "gentle-turn": (
            "Wrong distance: a gentle turn flies {allowed}, and that cell is {far} away."
        ),
        "sharp-turn": "Wrong distance: a sharp turn flies {allowed}, and that cell is {far} away.",
        "turning-back": (
            "Wrong distance: turning back flies {allowed}, and that cell is {far} away."
        ),
        "off-meadow": "Nowhere to land: {far} cells that way is off the meadow.",
        "occupied": "That cell is taken: another bee is on it.",
        "land-on-line": "On this line, land {reach} away.",
        "store-first": "Store the nectar first: it must go in your comb while there is room.",
        "no-nectar": "No nectar there: that cell has no token.",
        "fly-first": "Fly first: a bee collects only where it lands.",
        "one-small": "One small token only: you have had yours from this flower.",
        "out-of-reach": "Out of reach: your bee’s cell does not give that nectar.",
        "wrong-row": "Wrong row: you flew {flown}, and this row takes {takes}.",
        "use-marked-row": "Use a row that is marked {flown}.",
        "slot-full": "That cell is full: stored nectar never moves.",
        "use-empty-slot": "Use an empty cell of the row.",
    }
)
