"""The numbers that goals, captions and sentences name."""

from collections.abc import Iterable, Mapping

from hivegames.core.hexes import disc
from hivegames.core.text.words import listed
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules import variants
from hivegames.games.honeycombs.rules.comb import Faces, Joint
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.scoring import faultless_score, score
from hivegames.games.honeycombs.rules.state import HoneycombsSeatView, SharedView
from hivegames.games.honeycombs.text.components import wild_symbols


def wild_joints(components: Components, layout: Faces, joints: Iterable[Joint]) -> list[Joint]:
    """Those that match only because one of their symbols is wild."""
    pairs = ((joint, *combs.symbols_at(layout, joint)) for joint in joints)
    return [joint for joint, a, b in pairs if a != b and components.agree(a, b)]


def measure(seat_view: HoneycombsSeatView) -> Mapping[str, int]:
    components, view = seat_view.components, seat_view.view
    comb, tray = view.comb, view.tray
    layout = combs.faces(components, comb)
    joints, mismatches = combs.joints(layout), combs.mismatches(components, layout)
    own = view.scores[view.seat] if isinstance(view, SharedView) else None
    return {
        "placed": len(comb),
        "in_tray": len(tray),
        "joints": len(joints) - len(mismatches),
        "wild_joints": len(wild_joints(components, layout, joints)),
        "single_matches": len(combs.single_matches(layout)),
        "cores": len(set(combs.cores(layout)) - set(combs.cells_at(mismatches))),
        "faulty": int(bool(combs.faults(components, comb))),
        "score": score(components, comb, tray).total if own is None else own,
    }


def derive(components: Components) -> Mapping[str, object]:
    def offered(variant: str, players: int, name: str) -> list[object]:
        option = next(o for o in variants.options(components, variant, players) if o.name == name)
        return [choice.value for choice in option.choices]

    points = components.points
    wild = wild_symbols(components)
    verb = "are" if len(wild) > 1 else "is"
    return {
        "tiles": len(components.tiles),
        "shares": [offered("race", players, "tiles")[-1] for players in (2, 3, 4)],
        "hands_for_two": offered("race", 2, "tiles"),
        "head_starts": offered("race", 2, "head_start"),
        "puzzles": offered("puzzle", 1, "tiles"),
        "symbols": list(components.symbols),
        "wild": f"The {listed(wild)} {verb} wild" if wild else "No symbol is wild",
        "two_joints": 2 * points.match,
        "last_petal": 3 * points.match + points.core,
        "flower": faultless_score(points, dict.fromkeys(disc(1))),
    }
