"""Apiary's awards and badges."""

from hivegames.core.match import Match
from hivegames.core.text.words import count
from hivegames.games.apiary.rules import events, scoring
from hivegames.games.apiary.rules.holdings import counting
from hivegames.teaching.feats import Award, Badge, Feats, Figures, events_of, only


def _measure(match: Match, seat: int) -> Figures:
    board, happened = match.state.board, events_of(match.steps)
    player = board.players[seat]
    points = {line.rule: line.points for line in scoring.lines(match.game.components, board, seat)}
    taught = {one.dance for one in only(events.Taught, happened) if one.seat == seat}
    conversions = only(events.Converted, happened)
    return {
        "carvings": points["carvings"],
        "tiles": len(player.tiles),
        "explored": player.explored,
        "favor": player.favor,
        "seeds": points["seeds"],
        "placed": sum(one.seat == seat for one in only(events.Placed, happened)),
        "own bumps": sum(
            one.seat == seat == one.worker.seat for one in only(events.Bumped, happened)
        ),
        "danced": sum(one.seat != seat and one.recipe in taught for one in conversions),
        "full frames": counting.full_frames(player),
    }


FEATS = Feats(
    _measure,
    (
        Award("carvings", "Master carver", "Carver", lambda n: f"{n} VP from carvings"),
        Award("tiles", "Biggest hive", "Builder", lambda n: f"Built {count(n, 'tile')}"),
        Award("explored", "Greatest explorer", "Explorer", lambda n: f"Found {count(n, 'planet')}"),
        Award("seeds", "Greenest fingers", "Gardener", lambda n: f"{n} VP from seeds"),
        Award("favor", "Queen’s favourite", "In favour", lambda n: f"{n} favor"),
        Award("placed", "Hardest worker", "Hard worker", lambda n: f"Placed {count(n, 'worker')}"),
    ),
    (
        Badge(
            "round-and-round",
            "Round and round",
            "Bump your own workers five times in a game.",
            "apiary/bump.svg",
            "own bumps",
            5,
        ),
        Badge(
            "dance-teacher",
            "Dance teacher",
            "Teach a dance that a rival then uses.",
            "apiary/convert.svg",
            "danced",
            1,
        ),
        Badge(
            "full-frame",
            "Full frame",
            "Cover every hex of a frame.",
            "apiary/full-frame.svg",
            "full frames",
            1,
        ),
    ),
)
