"""Each seat's score as it would stand, and what a tile would add to it. Neither needs a secret."""

from msgspec.structs import replace

from hivegames.core.chance import stream
from hivegames.core.hexes import Cell
from hivegames.games.apiary.rules import moves, scoring, tasks
from hivegames.games.apiary.rules.state import Board, State
from hivegames.games.apiary.table.move_input import ApiaryInput

_MOST_CHOICES = 12  # That one tile leads to. A pack's effects could go on for longer.


class Scores:
    """They are kept until the position changes, since every frame asks."""

    def __init__(self, inputs: ApiaryInput) -> None:
        self._inputs = inputs
        self._board: Board | None = None
        self._totals: list[int] = []
        self._gains: dict[str, dict[Cell, int]] = {}

    def total(self, seat: int) -> int:
        self._refresh()
        return self._totals[seat]

    def gains(self, tile: str) -> dict[Cell, int]:
        """For each hex on which the tile can be built now, how that would change the score."""
        self._refresh()
        if tile not in self._gains:
            builds = (
                m for m in self._inputs.moves if isinstance(m, moves.Build) and m.tile == tile
            )
            now = self.total(self._inputs.view.seat)
            self._gains[tile] = {build.cell: self._after(build) - now for build in builds}
        return self._gains[tile]

    def _refresh(self) -> None:
        board, components = self._inputs.board, self._inputs.components
        if board is not self._board:
            self._board, self._gains = board, {}
            self._totals = [scoring.total(components, board, s) for s in range(len(board.players))]

    def _after(self, build: moves.Build) -> int:
        """The purchase alone is played out, with made-up secrets, declining all that it offers."""
        game, view = self._inputs.port.seat_view.game, self._inputs.view
        seat, state = view.seat, game.sample(view, stream("scores"))
        buying, *later = view.board.agenda
        agenda = (buying, tasks.Turn(seat, acted=True), *later)
        state = State(replace(state.board, agenda=agenda), state.secrets)

        def score(state: State) -> int:
            return scoring.total(self._inputs.components, state.board, seat)

        state = game.apply(state, seat, build, 0)[0]
        for _ in range(_MOST_CHOICES):
            task = state.board.agenda[0]
            if isinstance(task, tasks.Turn):
                break
            legal = game.legal_moves(state, task.seat)
            ways = [moves.Done()] if moves.Done() in legal else legal
            state = max((game.apply(state, task.seat, way, 0)[0] for way in ways), key=score)
        return score(state)
