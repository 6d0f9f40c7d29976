"""For each figure behind an award or a badge: play in which seat 0 makes it come to `n`."""

from tests.games.apiary import making as apiary
from tests.games.beez import making as beez
from tests.games.honeycombs import making as honeycombs
from tests.games.nectar import making as nectar

EAST = 0


def played(match, *moves):
    for move in moves:
        match.play(match.to_move[0], move)
    return match


def in_turns(scene, times, otherwise):
    """The scene so many times and then `otherwise`, with a rival's move after each."""
    scenes = [*(scene() for _ in range(times)), otherwise]
    for match in scenes[:-1]:
        assert match.to_move == (1,)
        match.play(1, match.seat_view(1).legal_moves[0])
    scenes[-1].steps = [step for match in scenes for step in match.steps]
    return scenes[-1]


def called(match):
    match.play(0, "call", 9000)
    return match


def stopped(match):
    match.stop()
    return match


def flower(petals):
    return honeycombs.built(honeycombs.FLOWER[: 1 + petals])


def shared(cells):
    """Seat 0 places the last of these cells."""
    components, comb = honeycombs.cut_to_fit(cells, spares=1)
    match = honeycombs.shared_of(components, comb[:-1], [[len(comb)], [len(comb) + 1]])
    return played(match, comb[-1])


def two_cores(n):
    """The last cell touches two tiles that it surrounds, unless a far petal is missing."""
    cells = dict.fromkeys([*honeycombs.FLOWER, *((q + 1, r) for q, r in honeycombs.FLOWER)])
    return shared([c for c in cells if c != (0, 1) and (n == 2 or c != (2, 0))] + [(0, 1)])


def clean_call(n):
    match = honeycombs.built(honeycombs.TRIANGLE)
    if not n:
        last = match.steps[-1].move
        match.play(0, f"lift {last.tile}")
        match.play(0, last)
    return called(match)


def beez_turn(*moves, **position):
    match = played(beez.position(((2, 0), EAST), **position), *moves)
    while match.to_move == (0,):
        match.play(0, match.seat_view(0).legal_moves[0])
    return match


def by_a_drop(nectar):
    return beez_turn("fly 2,1", "fly 2,-2", drops=[(2, 1)], nectar=nectar)


def beez_comb(text, **board):
    return beez.position(((2, 0), EAST), combs=[text.ljust(19, ".")], **board)


def every_card(n):
    return beez_comb(f"popp.ppbv{'o' if n else '.'}wppv.ppp.")


def nectar_turn(swarms, *moves, **board):
    return played(nectar.position(*swarms, **board), *moves)


def sting(n, load=(), start=(1, 0), by="step"):
    swarms = [{start: load, (3, 1): []}, {(0, 0): [n] if n else []}]
    return nectar_turn(swarms, *[f"fly {start[0]},0 to 0,0 by {by}", "send -4,4"] * bool(n))


def won_unstung(n):
    match = nectar_turn([{(3, 0): [2], (1, 0): [1]}, [(0, 0)]], banks=((4, 4), ()), turn=1)
    played(match, *(["fly 0,0 to -1,0 by step"] if n else ["fly 0,0 to 1,0 by step", "send 4,-1"]))
    return played(match, "end", "roll", "fly 3,0 to 4,0 by step")


def relay(n):
    swarm = {(2, 0): [4], (3, 0): [], (4, 0): []}
    passes = ["2,0 to 4,0"] if n == 2 else ["2,0 to 3,0", "3,0 to 4,0"]
    return nectar_turn([swarm], *(f"chain 4 from {way}" for way in passes))


def apiary_turn(*moves, **position):
    match = played(apiary.position(**position), *moves)
    while match.to_move == (0,):
        match.play(0, min(apiary.texts(match), key=lambda text: not text.startswith("end")))
    return match


def bump(owner):
    return apiary_turn("place 1 on research", on={"research": [(owner, 1)]})


def danced(n):
    holding = {"stock": apiary.stock(fiber=1), "pool": (4,)}
    match = played(apiary.position(rival=holding, **holding), "place 4 on convert", "teach waltz")
    played(match, "fill fiber", "convert waltz")
    while match.to_move == (0,):
        match.play(0, min(apiary.texts(match), key=lambda text: text not in ("done", "end")))
    played(match, "place 4 on convert")
    while "convert waltz" not in apiary.texts(match):
        played(match, min(apiary.texts(match)))
    return played(match, *["convert waltz"] * n)


def frame(covered):
    tiles = tuple(zip(apiary.SOUTH[:covered], (f"recruit{n}" for n in range(4)), strict=False))
    return apiary.position(frames=(tuple(apiary.SOUTH),), tiles=tiles)


# By game and figure. Each is given the number that is wanted.
SCENARIOS = {
    "honeycombs": {
        "cores": lambda n: stopped(flower(5 + n)),
        "calls": lambda n: (called if n else stopped)(flower(2)),
        "best tile": lambda n: (
            shared([(0, 0), (1, 0)]) if n else stopped(honeycombs.dealt("shared"))
        ),
        "joints": lambda n: stopped(flower(n)),
        "placed": lambda n: stopped(honeycombs.built([(0, 0)][:n], in_tray=1)),
        "called cores": lambda n: called(flower(5 + n)),
        "clean calls": clean_call,
        "cores at once": two_cores,
    },
    "beez": {
        "best card": lambda n: beez_comb("pp" if n else ""),
        "longest flight": lambda n: beez_turn("fly 2,1") if n else beez_comb(""),
        "large": lambda n: beez_comb("P" if n else "p"),
        "drops": lambda n: beez_turn("fly 2,1", *["stay"] * n, drops=[(2, 1)] * n),
        "doubles": lambda n: in_turns(
            lambda: beez_turn("fly 2,1", nectar={(2, 1): "P", (3, 1): "p"}),
            n,
            beez_turn("fly 2,1", nectar={(2, 1): "P"}),
        ),
        "by a drop": lambda n: in_turns(lambda: by_a_drop({(2, -2): "p"}), n, by_a_drop({})),
        "every card": every_card,
    },
    "nectar": {
        "haul": lambda n: nectar_turn([{(3, 0): [1]}], f"fly 3,0 to {4 if n else 2},0 by step"),
        "stolen": sting,
        "longest flight": lambda n: nectar_turn(
            [{(1, 0): [1]}], f"fly 1,0 to 0,0 by {1 if n else 'step'}"
        ),
        "passes": lambda n: nectar_turn(
            [{(1, 0): [1], (2, 0): []}], *["chain 1 from 1,0 to 2,0"] * n
        ),
        "picked": lambda n: nectar_turn(
            [[(1, 0)]], f"fly 1,0 to {2 * n},0 by step", nectar={(2, 0): 1}
        ),
        "flights": lambda n: nectar_turn([[(1, 0)]], *["fly 1,0 to 0,0 by step"] * n),
        "relay": relay,
        "ambush": lambda n: sting(n + 1, [1], (2, 0), "step+1"),
        "won unstung": won_unstung,
    },
    "apiary": {
        "carvings": lambda n: apiary.position(tiles=apiary.hive("carving0" if n else "farm0")),
        "tiles": lambda n: apiary.position(tiles=apiary.hive(*["farm0"] * n)),
        "explored": lambda n: apiary_turn(f"place 1 on {'explore' if n else 'research'}"),
        "seeds": lambda n: apiary.position(planted=("seed0",) * n, hand=("seed1",)),
        "favor": lambda n: apiary.position(favor=n),
        "placed": lambda n: apiary_turn(
            "place 1 on research" if n else "retrieve", on={"grow": [(0, 1)]}
        ),
        "own bumps": lambda n: in_turns(lambda: bump(0), n, bump(1)),
        "danced": danced,
        "full frames": lambda n: frame(3 + n),
    },
}
