"""The seats' combs and what they earn, with one's own in a tray that takes nectar."""

import functools

from pygame import FRect

from hivegames.core.text.words import listed, signed
from hivegames.games.beez.rules import comb as combs
from hivegames.games.beez.rules.comb import CELLS, Token
from hivegames.games.beez.rules.moves import Store
from hivegames.games.beez.rules.scoring import earned
from hivegames.games.beez.table import comb_art, hover_cards, keys
from hivegames.games.beez.table.art import Art
from hivegames.games.beez.table.cards import card_art, objectives
from hivegames.games.beez.table.flying import flight_guides
from hivegames.games.beez.table.move_input import BeezInput
from hivegames.games.beez.text import prompts
from hivegames.ui.board import table_parts
from hivegames.ui.board.camera import Lens
from hivegames.ui.board.piece_layer import Appearance, PieceLayer, PiecePlace
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot, Tip
from hivegames.ui.render import theme
from hivegames.ui.widgets import elements, marks


class Combs:
    def __init__(self, inputs: BeezInput, art: Art, tokens: PieceLayer[Token]) -> None:
        self._inputs, self._art, self._tokens = inputs, art, tokens
        self.lenses: dict[int, Lens] = {}

    def points(self, seat: int) -> int:
        """From the cards that are on show, so that a total gives no secret away."""
        board, cards = self._inputs.board, self._art.components.cards
        names = board.public + (self._inputs.cards_shown(seat) or ())
        ahead = self._inputs.view.head_starts[seat]
        return ahead + sum(earned(cards[name], board.combs[seat]).points for name in names)

    def changes(self, move: Store | None) -> dict[str, int]:
        inputs = self._inputs
        if move is None or move not in inputs.moves:
            return {}
        shown = inputs.board.public + (inputs.cards_shown(inputs.view.seat) or ())
        return {name: change for name, change in inputs.preview(move).items() if name in shown}

    def aimed(self, canvas: Canvas) -> Store | None:
        return next(filter(None, map(self._inputs.store_move, canvas.controls.aiming())), None)

    def draw_targets(self, canvas: Canvas) -> None:
        """Over the token in hand, so that its points can be read."""
        inputs, lens, over = self._inputs, self._inputs.comb, self.aimed(canvas)
        if over and over in inputs.moves and inputs.port.choices.glow:
            gain = sum(self.changes(over).values())
            above = lens.point(CELLS[over.slot]) + (20, -34)  # Clear of the rows' numbers.
            marks.points(canvas, signed(gain), above, gain >= 0)
        refused = inputs.refused(canvas)
        if isinstance(refused, Store):
            marks.badge(canvas, "cross", lens.point(CELLS[refused.slot]), 26)

    def draw_own(self, canvas: Canvas, tray: FRect) -> None:
        inputs, seat = self._inputs, self._inputs.view.seat
        who, stored = inputs.port.seats[seat], self.stored(seat)
        well = FRect(tray.left + 8, tray.top + 48, tray.width - 16, tray.height - 58)
        table_parts.tray(canvas, tray, well)
        elements.backdrop(canvas, self._art.board, well, 14)
        tip = self.tip(seat)
        canvas.offer(Hotspot("comb", tray, tip=tip, takes_drops=True, idle=True))
        elements.emblem(canvas, who.colour, (tray.left + 28, tray.top + 25), 32)
        points, whole = self.counted(canvas, seat), bool(inputs.cards_shown(seat))
        corner = (tray.right - 14, tray.top + 17)
        right = card_art.total(canvas, points, whole, corner, theme.LEGAL, 22)
        left = tray.left + 54
        name = canvas.reading(theme.HEADING.sized(17).inked(theme.CREAM))
        canvas.text(f"{who.possessive} comb", (left, tray.top + 16), name, room=right - left - 6)
        goal = self._art.components.goal
        label = theme.LABEL.inked(theme.CREAM)
        right = canvas.text(
            f"{stored} of {goal}", (tray.right - 14, tray.top + 38), label, "right"
        ).left
        track = FRect(left, tray.top + 28, min(right - 6, tray.right - 76) - left, 18)
        table_parts.pips(canvas, track, stored, goal, who.colour)
        canvas.rather_clear.append(track)

        lens = inputs.comb = comb_art.lens_for(
            FRect(well.left + 22, well.top, well.width - 22, well.height)
        )
        self.lay(canvas, lens, seat)
        comb_art.row_labels(canvas, lens, self._art)
        self._offer_slots(canvas, lens)
        self._guide(canvas, lens)

    def _offer_slots(self, canvas: Canvas, lens: Lens) -> None:
        inputs = self._inputs
        offered = inputs.board.offered if inputs.moves else []
        for slot, token in enumerate(inputs.board.combs[inputs.view.seat], 1):
            rect = marks.hex_rect(lens.point(CELLS[slot]), lens.radius)
            takes = listed(self._art.components.rows[combs.row_of(slot)], "or")
            tip = Tip("An empty cell", f"This row takes nectar from a flight of {takes}.")
            clicks = bool(offered) and not token and not canvas.controls.hands.grips
            stores = len(offered) == 1 and Store(offered[0].cell, slot) in inputs.moves
            canvas.offer(
                Hotspot(
                    str(keys.Slot(slot)),
                    rect,
                    functools.partial(self._click, offered, slot, rect) if clicks else None,
                    hover_cards.of_token(self._art, token, stored=True) if token else tip,
                    inputs.stored(token, rect) if token else None,
                    hexagonal=True,
                    takes_drops=True,
                    idle=not offered or (clicks and not stores),
                )
            )

    def _click(self, offered: list[Token], slot: int, rect: FRect) -> None:
        if len(offered) == 1:
            self._inputs.attempt(Store(offered[0].cell, slot), rect)
        else:
            why = "Pick the nectar first: several tokens are glowing on the flower."
            self._inputs.decline(rect, why, "collect")

    def _guide(self, canvas: Canvas, lens: Lens) -> None:
        inputs = self._inputs
        if not inputs.port.choices.glow:
            return
        comb = inputs.board.combs[inputs.view.seat]
        landing = flight_guides.aimed_landing(canvas, inputs)
        stores = [move for move in inputs.moves if isinstance(move, Store)]
        if landing and landing.offer:
            comb_art.open_slots(canvas, lens, comb, landing.slots)
        elif stores:
            comb_art.open_slots(canvas, lens, comb, {move.slot for move in stores})
        pieces = (grip.piece.key for grip in canvas.controls.hands.grips.values())
        held = [piece for piece in pieces if isinstance(piece, Token)]
        offered = inputs.board.offered
        # Until one is lifted, points can be told only if all the tokens on offer are alike.
        token = held[0] if held else offered[0] if len({t.colour for t in offered}) == 1 else None
        over = self.aimed(canvas)
        for slot in dict.fromkeys(move.slot for move in stores):
            centre = lens.point(CELLS[slot])
            told = token and inputs.port.tells_gains
            gain = sum(self.changes(Store(token.cell, slot)).values()) if token and told else 0
            canvas.light(marks.hex_rect(centre, lens.radius), 3 + gain)
            if token and over and over.slot == slot:
                self._art.tokens.paint(
                    canvas, token, Appearance(comb_art.pose_in(lens, slot, token, self._art)), 0.7
                )
            elif gain:
                marks.points(canvas, signed(gain), centre, gain > 0)
        if over and over not in stores:
            marks.wrong_cell(canvas, lens.point(CELLS[over.slot]), lens.radius)

    def lay(self, canvas: Canvas, lens: Lens, seat: int) -> None:
        inputs, comb = self._inputs, self._inputs.board.combs[seat]
        self.lenses[seat] = lens
        comb_art.wax(canvas, lens)
        places = [
            PiecePlace(
                token,
                (seat, slot),
                comb_art.pose_in(lens, slot, token, self._art),
                duration=theme.DROP if token == inputs.by_hand else theme.TRAVEL,
            )
            for slot, token in combs.tokens(comb).items()
        ]
        self._tokens.lay(canvas, places)
        name = objectives.hovered(canvas)
        if name and name in inputs.board.public + (inputs.cards_shown(seat) or ()):
            comb_art.light(canvas, lens, earned(self._art.components.cards[name], comb).groups)
            canvas.keep_clear.append(lens.rect)

    def stored(self, seat: int) -> int:
        return len(combs.tokens(self._inputs.board.combs[seat]))

    def counted(self, canvas: Canvas, seat: int) -> int:
        # No easing across a peek or a change of seat: the figures on the way would tell a secret.
        key = (self, seat, self._inputs.cards_shown(seat))
        return round(canvas.motion.ease(key, self.points(seat), 500))

    def tip(self, seat: int) -> Tip:
        who, whole = self._inputs.port.seats[seat], bool(self._inputs.cards_shown(seat))
        words = prompts.about_comb(self.points(seat), whole, self._art.components.goal)
        facts = (("Played by", who.level),) if who.level else ()
        return Tip(f"{who.possessive} comb", words, facts=facts)
