"""Plain components of the tests' own, so that tuning the real ones breaks nothing; positions."""

import msgspec
from msgspec.structs import replace

from hivegames.core.match import Match
from hivegames.games.apiary.rules import scoring, tasks
from hivegames.games.apiary.rules.components import Components
from hivegames.games.apiary.rules.schema.goods import RESOURCES
from hivegames.games.apiary.rules.state import SPACES, Player, Site, State, Teaching, Worker
from hivegames.games.apiary.spec import SPEC
from hivegames.storage.packs.pack import load_pack

BUILT_IN = load_pack(SPEC).components
# The first is beside the next three. Only the last has a benefit, and only the second is not
# beside the faction.
MAT = [(2, 0), (3, 0), (1, 1), (2, -1), (1, -1), (0, -1), (-1, 0)]
SOUTH, WEST = ((0, 2), (1, 2), (0, 3), (1, 3)), ((-2, 0), (-3, 0), (-2, 1), (-3, 1))


def farm(income="1 vp", spots=("fiber",), cost="1 fiber"):
    return {"name": "Farm", "cost": cost, "spots": spots, "income": income}


def recruit(cost="1 pollen", **ability):
    return {"name": "Recruit", "cost": cost, "vp": 2, **ability}


def development(benefit="2 favor", cost="1 wax"):
    return {"name": "Works", "cost": cost, "vp": 3, "benefit": benefit}


def carving(**goal):
    return {"name": "Carving", "cost": "1 honey", "goal": {"vp": 8} | goal}


def seed(benefit="3 vp", **goal):
    return {"name": "Seed", "benefit": benefit, "goal": {"vp": 5} | goal}


def faction(**changes):
    plain = {"name": "Faction", "spots": ["any"] * 6, "resources": ["fiber"], "workers": [1, 2]}
    return plain | {"plain": {}, "upgraded": {}} | changes


def mat(benefit="1 wax"):
    hexes = [*({"at": at} for at in MAT[:-1]), {"at": MAT[-1], "benefit": benefit}]
    return {"name": "Mat", "hexes": hexes}


def sector(prizes, *spots):
    return {"name": "Sector", "prizes": prizes, "spots": spots}


def planets(**changes):
    planet = {"name": "Planet", "printed": ["water"], "slots": 1, "bonus": "3 vp"}
    return _several("planet", 15, planet | changes)


def _several(name, number, piece):
    return {f"{name}{n}": piece for n in range(number)}


_SIZE = {"grid": [3, 4], "advance": 1, "carvings": 6, "dances": 2}
_PLAIN = {
    "numbers": {
        "columns": [2, 4, 6],
        "advance_vp": 3,
        "hatch": {"points": 1, "cost": "1 pollen"},
        "frame": {"points": 2, "cost": "2 basic"},
        "frames": 15,
        "seed_slots": 2,
        "frame_slots": 2,
        "hibernation_tokens": 7,
        "full_mat": 8,
        "full_frame": 8,
        "favor": list(range(26)),
    },
    "sizes": [
        _SIZE | {"players": [2], "sectors": 2},
        _SIZE | {"players": [3], "sectors": 3},
        _SIZE | {"players": [4, 5], "sectors": 4, "grid": [4, 4], "advance": 2},
    ],
    "comb": [
        sector([7, 3], "1 favor", "2 favor", "3 favor", {"do": "redeal"}, {"do": "worker"}),
        sector([4, 0], *["1 vp"] * 3),
        sector([6, 2], *["1 vp"] * 4),
        sector([4, 0], *["1 vp"] * 3),
    ],
    "recipes": {
        "wax": {"pay": "1 pollen + 1 fiber", "get": "1 wax"},
        "honey": {"pay": "2 pollen + 1 water", "get": "1 honey"},
    },
    "dances": {
        "jig": {"name": "Jig", "get": "1 vp", "blanks": ["pay", "get"]},
        "waltz": {"name": "Waltz", "get": "1 wax", "blanks": ["pay"]},
    },
    "dance_tokens": {"fiber": "1 fiber", "water": "1 water", "vp": "2 vp", "seed": "1 seed"},
    "planets": planets(),
    "explore_tokens": ["2 vp"] * 15,
    "mats": _several("mat", 5, mat()),
    "factions": _several("faction", 10, faction()),
    "farms": {f"farm{n}": farm(f"{n + 1} vp") for n in range(9)},
    "recruits": _several("recruit", 7, recruit()),
    "developments": _several("dev", 7, development()),
    "carvings": _several("carving", 8, carving()),
    "seeds": _several("seed", 10, seed()),
}


def plain(**changes):
    """A mapping is added to the plain one, and a list takes its place."""
    merged = {k: _PLAIN[k] | v if isinstance(v, dict) else v for k, v in changes.items()}
    return msgspec.convert(_PLAIN | merged, Components)


PLAIN = plain()


def dealt(players=2, variant=None, seed=0, components=PLAIN, **options):
    game = SPEC.rules(components, SPEC.setup(components, players, variant, options))
    return Match(game, players, game.start(seed))


def stock(**held):
    return tuple(held.get(kind, 0) for kind in RESOURCES)


def hive(*tiles):
    return tuple(zip([*MAT, *SOUTH], tiles, strict=False))


def comb(*owners, spots=8):
    return (*owners, *[None] * (spots - len(owners)))


def position(
    components=PLAIN, players=2, *, hand=(), rival=None, on=None, board=None, piles=None, **mine
):
    """Seat 0 is to act. `rival` describes seat 1, and `on` lists (seat, strength) by space.

    Whatever nobody holds lies in the order listed, so the market starts with farm0, farm1, farm2.
    """
    match = dealt(players, components=components, first=0)
    seats = tuple(
        Player(**{"vp": 0, "mat": f"mat{n}", "faction": f"faction{n}", "pool": (1, 2)} | changes)
        for n, changes in enumerate([mine, rival or {}, {}, {}, {}][:players])
    )
    seats[0].cards = len(hand)
    held = {*hand, *(n for p in seats for n in (*dict(p.tiles).values(), *p.planted, *p.reserve))}
    groups = (
        components.farms,
        components.recruits,
        components.developments,
        components.carvings,
        components.seeds,
    )
    *rows, carvings, deck = (tuple(n for n in group if n not in held) for group in groups)
    laid = {
        "players": seats,
        "agenda": (tasks.Turn(0),),
        "spaces": tuple(tuple(Worker(*w) for w in (on or {}).get(s, ())) for s in SPACES),
        "market": tuple(row[:3] for row in rows),
        "carvings": carvings[:6],
        "dances": tuple(map(Teaching, components.dances)),
        "sites": tuple(Site(site.at, n) for n, site in enumerate(match.state.board.sites)),
    }
    hidden = {
        "hands": (tuple(hand), *[()] * (players - 1)),
        "deck": deck,
        "stacks": tuple(row[3:] for row in rows),
        "planets": tuple(components.planets),
    }
    match.state = State(
        replace(match.state.board, **laid | (board or {})),
        replace(match.state.secrets, **hidden | (piles or {})),
    )
    return match


def play(match, *moves):
    """Returns seat 0's player."""
    for move in moves:
        match.play(match.to_move[0], move)
    return match.state.board.players[0]


def texts(match, verb=""):
    moves = map(str, match.seat_view(match.to_move[0]).legal_moves)
    return {move for move in moves if move.startswith(verb)}


def rule(match, move):
    refusal = match.refusal(match.to_move[0], move)
    return refusal and refusal.rule


def lines(match, seat=0):
    scored = scoring.lines(match.game.components, match.state.board, seat)
    return {line.rule: line.points for line in scored}


def say_yes(match, most=500):
    """Takes up every offer until a turn's own choice comes round again."""
    for _ in range(most):
        if isinstance(match.state.board.agenda[0], tasks.Turn):
            return match.state.board.players[0]
        play(match, min(texts(match), key=lambda text: (text == "done", text)))
    raise AssertionError(f"still going after {most} moves")
