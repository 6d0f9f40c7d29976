"""The sentence for each refusal and remedy that the rules name."""

from hivegames.core.refusal import Wording

WORDING = Wording(
    {
        "comb-first": "Choose your comb first: your bees will start there.",
        "no-such-comb": "That is no comb: choose one of those round the meadow.",
        "comb-taken": "That comb is taken: another swarm lives there.",
        "comb-not-in-play": "Not in this game: choose a comb that faces a {fields} field.",
        "combs-chosen": "The combs are chosen: yours is yours for the whole game.",
        "roll-first": "Roll first: every turn opens with the die.",
        "rolled-already": "You have rolled already: there is one roll a turn.",
        "put-first": "Place the nectar first: pick a field for each token that is left.",
        "wrong-field": "Not there: this token goes on an empty field of the kind that was rolled.",
        "nothing-to-put": "No nectar to place: only the die brings it.",
        "move-first": "Move a bee first: at least one must move in every turn.",
        "not-your-bee": "Not yours to move: no bee of yours is on that cell.",
        "stepped-loaded": "This bee has had its step: it can go on only by a boost.",
        "stepped-empty": "This bee has had its step: it has no nectar for a boost.",
        "no-such-boost": "No such boost: this bee has too few {value}-tokens.",
        "overpaid": "More than it needs: {away:cell|cells} can be flown with a part left out.",
        "same-cell": "That is no move: a bee must end on another cell.",
        "off-board": "That is off the board: a bee stays on the cells.",
        "not-your-comb": "Not your comb: a bee enters only its own.",
        "own-bee": "Your own bee is there: two bees never share a cell.",
        "pass-instead": "To pass nectar, {drag} the token itself.",
        "empty-rival": "That bee blocks you: with no load, it cannot be stung.",
        "way-round": (
            "Bees are in the way: the way round is {away} cells, and this bee can fly {reach}."
        ),
        "no-way": "Bees are in the way: there is no way round.",
        "through-home": "Home ends a move: a bee cannot fly on through its comb.",
        "beyond-boost": "Too far: that takes {away} cells, and this bee can fly {reach}.",
        "beyond-step": "Too far: a step is 1 cell, and that takes {away}.",
        "beyond-step-empty": (
            "Too far: a step is 1 cell, and that takes {away}. With nectar, it could boost."
        ),
        "not-your-token": "Not yours to pass: no bee of yours carries a {value}-token there.",
        "no-taker": "Nobody to take it: that was the token, so to fly, lift the bee by its head.",
        "not-linked": "No chain: these two must touch, or be linked by a bee of yours.",
        "send-first": "Send the stung bee home first: put it on a free cell of its comb.",
        "not-its-comb": "Not its comb: a stung bee goes back to its own.",
        "cell-taken": "That cell is taken: pick a free one.",
        "nobody-stung": "No bee to send home: nobody has just been stung.",
    }
)
