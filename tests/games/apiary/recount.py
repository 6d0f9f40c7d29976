"""A second, plain count of the final score, which shares no code with the engine."""

KINDS = ["fiber", "pollen", "water", "wax", "honey"]
GROUPS = {"basic": KINDS[:3], "valuable": KINDS[3:], "any": KINDS}
FACTION = [(0, 0), (1, 0), (0, 1)]


def spots(components, player):
    words = list(components.factions[player.faction].spots)
    for _, tile in player.tiles:
        words += components.farms[tile].spots if tile in components.farms else []
    return [{k for part in word.split("/") for k in GROUPS.get(part, [part])} for word in words]


def fits(held, room):
    """Hall's condition: every set of kinds has at least as many spots as pieces."""
    for bits in range(1, 32):
        some = {kind for n, kind in enumerate(KINDS) if bits >> n & 1}
        if sum(held[KINDS.index(kind)] for kind in some) > sum(bool(spot & some) for spot in room):
            return False
    return True


def stored(held, room):
    """Honey first, then wax, and then the basics by turns."""
    wanted = [4] * held[4] + [3] * held[3]
    wanted += [at for n in range(max(held)) for at in (2, 1, 0) if n < held[at]]
    kept = [0] * 5
    for at in wanted:
        kept[at] += 1
        kept[at] -= not fits(kept, room)
    return kept


def touching(a, b):
    return (a[0] - b[0], a[1] - b[1]) in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)]


def sectors(components, board):
    owners, found = list(board.comb), []
    for sector in components.comb:
        if owners:
            found.append((sector.prizes, owners[: len(sector.spots)]))
            del owners[: len(sector.spots)]
    return found


def workers(board, seat):
    placed = [w for space in board.spaces for w in space if w.seat == seat]
    return len([*board.players[seat].pool, *board.players[seat].landing, *placed])


def prize(prizes, owners, seat):
    tokens = {one: owners.count(one) for one in owners if one is not None}
    if seat not in tokens:
        return 0
    ahead = sum(held > tokens[seat] for held in tokens.values())
    level = sum(held == tokens[seat] for held in tokens.values())
    return sum(prizes[ahead : ahead + level]) // level


def score(components, board, seat):
    me = board.players[seat]
    seat_view = getattr(components.factions[me.faction], "upgraded" if me.upgraded else "plain")
    groups = {
        "farm": components.farms,
        "recruit": components.recruits,
        "development": components.developments,
        "carving": components.carvings,
    }
    pieces = [([cell], kind) for cell, tile in me.tiles for kind in groups if tile in groups[kind]]
    pieces += [(FACTION, seat_view.counts_as)] if seat_view.counts_as else []
    covered, room = dict(me.tiles), spots(components, me)
    kept = stored(me.stock, room)
    numbers = {
        **dict(zip(KINDS, kept, strict=True)),
        "resource": sum(kept),
        "spot": len(room),
        "frame": len(me.frames),
        "full-frame": sum(all(cell in covered for cell in frame) for frame in me.frames),
        "worker": workers(board, seat),
        "planted": len(me.planted),
        "card": me.cards,
        "explore-token": me.explored,
        "hibernation": board.comb.count(seat),
        "sector": sum(seat in owners for _, owners in sectors(components, board)),
        "favor": me.favor,
    }

    def worth(goal, own):
        per = goal.per
        if per is None:
            return goal.plus + goal.vp
        kinds = [
            kind
            for cells, kind in pieces
            if not per.adjacent
            or (cells != own and any(touching(a, b) for a in cells for b in own))
        ]
        have = numbers | {kind: kinds.count(kind) for kind in groups} | {"tile": len(kinds)}
        found = [have[thing] for thing in ([per.of] if isinstance(per.of, str) else per.of)]
        times = max(found) == 0 if per.absent else min(min(found) // per.every, per.most or 999)
        return goal.plus + goal.vp * times

    total = (
        me.vp
        + components.numbers.favor[me.favor]
        + components.numbers.full_frame * numbers["full-frame"]
    )
    total += components.numbers.full_mat * all(
        one.at in covered for one in components.mats[me.mat].hexes
    )
    total += sum(worth(components.seeds[card].goal, []) for card in me.planted)
    total += worth(seat_view.goal, FACTION) if seat_view.goal else 0
    for cell, name in me.tiles:
        tile = next(group[name] for group in groups.values() if name in group)
        total += worth(tile.goal, [cell]) if name in components.carvings else tile.vp
    return total + sum(prize(prizes, owners, seat) for prizes, owners in sectors(components, board))
