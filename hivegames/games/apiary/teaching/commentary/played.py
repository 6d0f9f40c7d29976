"""What a plan does, as far as the move that shows something hidden."""

import functools
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from hivegames.core.game import Event
from hivegames.core.tuples import changed
from hivegames.games.apiary.bots.forecaster import ApiaryForecaster
from hivegames.games.apiary.rules import events, moves, tasks
from hivegames.games.apiary.rules.game import ApiarySeatView
from hivegames.games.apiary.rules.holdings import counting, hive, storage
from hivegames.games.apiary.rules.holdings.abilities import ways_to_pay
from hivegames.games.apiary.rules.moves import Move
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.state import State
from hivegames.games.apiary.rules.transaction import Transaction
from hivegames.games.apiary.teaching.commentary.deeds import Chose
from hivegames.games.apiary.teaching.commentary.sources import OF_GOALS, Source, gains_between
from hivegames.games.apiary.teaching.reasons.clauses import to_do

M = TypeVar("M", bound=Move)
CHAIN = "Some rewards let you build again. That makes several tiles in one turn."


def implied(happened: Sequence[Event], seat: int) -> Iterator[Move]:
    """The rules make a move themselves where there is no other."""
    for event in happened:
        match event:
            case events.Built(who, tile, cell) if who == seat:
                yield moves.Build(tile, cell)
            case events.Flew(who, site) if who == seat:
                yield moves.Fly(site)
            case events.Planted(who, card) if who == seat:
                yield moves.Plant(card)
            case events.Converted(who, recipe) if who == seat:
                yield moves.Convert(recipe)
            case events.Hibernated(who, int(spot)) if who == seat:
                yield moves.Hibernate(spot)


def _spelt_out(move: Move, state: State) -> Move:
    task = state.board.agenda[0]
    if isinstance(move, moves.Choose) and isinstance(task, tasks.Either):
        return Chose(move.option, task.source, to_do(task.options[move.option - 1]))
    return move


class Played:
    def __init__(self, seat_view: ApiarySeatView, plan: Sequence[Move]) -> None:
        game, seat, components = seat_view.game, seat_view.seat, seat_view.components
        state = start = seat_view.made_up_state()
        self.plan, self.is_whole, seen = list[Move](), True, list[Event]()
        forecaster = ApiaryForecaster(game)
        steps = [*forecaster.following(start, plan)]
        answers = forecaster.to_judge(forecaster.closing_moves(steps[-1][1] if steps else start))
        for move in (*(move for move, _ in steps), *answers):
            after, happened = game.apply(state, mover := game.to_move(state)[0], move, 0)
            forced = [one for one in implied(happened, seat) if one not in plan]
            self.plan += [_spelt_out(move, state)] * (mover == seat) + forced
            paid = (e.source for e in happened if isinstance(e, events.Gained) and e.seat == seat)
            incomes = (moves.Collect(one) for one in dict.fromkeys(paid) if one in components.farms)
            self.plan += [income for income in incomes if income not in self.plan]
            self.is_whole = not any(event.reveals for event in happened)
            # Which cards or tiles come up changes no figure here, but a planet would.
            if not any(isinstance(event, events.Discovered) for event in happened):
                state, seen = after, [*seen, *happened]
            if not self.is_whole:
                break
        self.goes_on = not forecaster.ends_turn(state)  # It has choices still to make.
        self.is_whole &= not self.goes_on
        board, player, was = state.board, state.board.players[seat], start.board.players[seat]
        self._components, self._state, self._seat = components, state, seat
        self.gains = gains_between(components, start.board, board, seat, seen)
        bumped = (event.worker for event in seen if isinstance(event, events.Bumped))
        self.rivals_bumped = [worker.strength for worker in bumped if worker.seat != seat]
        self.points, self.workers = self.gains.total(), counting.workers(board, seat)
        self.kept = storage.kept(player.stock, storage.spots_of(components, player))
        self.spilt = sum(player.stock) - sum(self.kept)
        self.spent = tuple(max(0, n) for n in goods.plus(was.stock, player.stock, -1))
        self.has_room = bool(hive.open_cells(components, player))
        self.closes = bool(board.closing) and not start.board.closing
        self.upgrades = player.upgraded > was.upgraded
        self.built = [move.tile for move in self.made(moves.Build)]

    @functools.cached_property
    def affords(self) -> list[str]:
        """The tiles on offer that it could then pay for."""
        components, board = self._components, self._state.board
        modifiers = Transaction(components, self._state).abilities(self._seat).on_prices
        offered = (name for row in (*board.market, board.carvings) for name in row if name)
        tiles = ((name, components.tiles[name]) for name in offered)
        return [
            n for n, tile in tiles if ways_to_pay(self.kept, tile.cost, tile.kind, 0, modifiers)
        ]

    def would_spoil_a_goal(self, name: str) -> bool:
        """If that tile were built next."""
        components, board, seat = self._components, self._state.board, self._seat
        player = board.players[seat]
        laid = ((cell, name) for cell in hive.open_cells(components, player)[:1])
        players = changed(board.players, seat, replace(player, tiles=(*player.tiles, *laid)))
        gains = gains_between(components, board, replace(board, players=players), seat, ())
        return any(source.lesson == OF_GOALS for source in -gains)

    @property
    def spoilt_goals(self) -> Counter[Source]:
        """The VP that it lost on each carving and planted seed."""
        return Counter({one: lost for one, lost in (-self.gains).items() if one.lesson == OF_GOALS})

    def lesson_on(self, source: Source) -> str:
        """Where this is what gave it most."""
        return CHAIN if self.built[1:] else source.lesson

    def made(self, kind: type[M]) -> list[M]:
        return [move for move in self.plan if isinstance(move, kind)]

    def goes_to(self, space: str) -> bool:
        return any(move.space == space for move in self.made(moves.Place))
