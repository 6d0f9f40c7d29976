"""When each tip in tips.yaml matters."""

from collections.abc import Iterator, Sequence
from itertools import islice

from hivegames.core.game import Event
from hivegames.games.honeycombs.rules import comb as combs
from hivegames.games.honeycombs.rules.comb import Comb
from hivegames.games.honeycombs.rules.components import Components
from hivegames.games.honeycombs.rules.events import CallFailed, Ended, Lifted, Passed, Placed
from hivegames.games.honeycombs.rules.moves import Place
from hivegames.games.honeycombs.rules.state import HoneycombsSeatView, RaceView, SharedView
from hivegames.games.honeycombs.teaching.measures import wild_joints

_AT_ONCE = 2
_NEARLY_DONE = 2  # Tiles in a rival's tray.


def notice(seat_view: HoneycombsSeatView, events: Sequence[Event]) -> list[str]:
    components, view = seat_view.components, seat_view.view
    if isinstance(view, SharedView):
        tips = _on_shared_comb(components, view, events)
    else:
        tips = _in_race(components, view, events)
    return list(islice(dict.fromkeys(tips), _AT_ONCE))


def _in_race(components: Components, view: RaceView, events: Sequence[Event]) -> Iterator[str]:
    me, guided = view.me, view.guided
    if view.over or me.gave_up:
        return
    if not events or any(isinstance(event, Ended) for event in events):
        yield "puzzle" if len(view.racers) == 1 else "race" if view.round == 1 else "rounds"
        if not guided:
            yield "table"
        return
    # A tile that is moved is lifted and placed at once: only where it ends up matters.
    own = [e for e in events if isinstance(e, Placed | Lifted | CallFailed) and e.seat == view.seat]
    for event in own[-1:]:
        if isinstance(event, CallFailed) and event.faults.mismatches:
            yield "mismatch"
        # The view has no faults in it that the referee has not shown.
        if me.faults.strays:
            yield "pieces"
        if me.faults.single_matches:
            yield "single-match"
        if isinstance(event, Placed) and guided:
            if not (view.tray or me.faults) and len(view.racers) > 1:
                yield "call"
            yield from _about_tile(components, me.comb, event.place)
            if len(me.comb) > 1:
                yield "joint"
    rivals = {e.seat for e in events if isinstance(e, Placed) and e.seat != view.seat}
    if view.tray and any(view.racers[seat].in_tray <= _NEARLY_DONE for seat in rivals):
        yield "unused"


def _on_shared_comb(
    components: Components, view: SharedView, events: Sequence[Event]
) -> Iterator[str]:
    if view.board.ending:
        return
    if not events:
        yield "shared"
    for event in events:
        if isinstance(event, Passed) and event.swapped:
            yield "swap"
        elif isinstance(event, Placed):
            if not view.in_stack:
                yield "last-tiles"
            for tip in _about_tile(components, view.board.comb, event.place):
                yield "shared-core" if tip == "core" else tip


def _about_tile(components: Components, comb: Comb, placed: Place) -> Iterator[str]:
    layout = combs.faces(components, comb)
    if combs.cores(layout, around=placed.cell):
        yield "core"
    if wild_joints(components, layout, combs.touching(layout, placed.cell)):
        yield "wild"
