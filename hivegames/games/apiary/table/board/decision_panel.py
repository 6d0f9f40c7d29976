"""The card over the dock: what a held piece would do, the choice that is due, or one's faction."""

import math

from pygame import FRect

from hivegames.games.apiary.rules import moves, tasks
from hivegames.games.apiary.rules.decisions import placing
from hivegames.games.apiary.rules.holdings import counting
from hivegames.games.apiary.rules.schema import goods
from hivegames.games.apiary.rules.state import SPACES
from hivegames.games.apiary.table import faces, keys
from hivegames.games.apiary.table.art import Art
from hivegames.games.apiary.table.board import areas, card_boxes
from hivegames.games.apiary.table.board.choices import Choices, say
from hivegames.games.apiary.table.move_input import ApiaryInput
from hivegames.games.apiary.table.player.scores import Scores
from hivegames.games.apiary.text import components as texts
from hivegames.games.apiary.text import prices, prompts
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Hotspot
from hivegames.ui.input.phrasing import phrased
from hivegames.ui.render import theme

_CARD = theme.Look("#FFFAEC", "#F6E7C4", 14, side="#B8975E", depth=3, shadow=4)


def height_for(task: tasks.Task | None) -> float:
    """That a choice with many options needs."""
    if isinstance(task, tasks.Pay):
        return 76 + 27 * math.ceil(len(task.ways) / 2)
    return 36 + 46 * len(task.options) if isinstance(task, tasks.Either) else 0


class DecisionPanel:
    def __init__(self, inputs: ApiaryInput, art: Art, scores: Scores) -> None:
        self._inputs, self._art, self._scores = inputs, art, scores
        self._choices = Choices(inputs, art)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        inputs, task = self._inputs, self._inputs.task
        holding = inputs.holding(canvas)
        canvas.panel(rect, _CARD)
        inputs.cover(canvas, rect)
        inputs.rects[keys.PANEL] = rect
        room = FRect(rect.left + 8, rect.top + 30, rect.width - 16, rect.height - 40)
        canvas.landmark(str(keys.PANEL), rect)
        for key, target in card_boxes.for_playing(room).items():
            canvas.landmark(str(key), target)
        if isinstance(holding, keys.Worker):
            title = self._preview(canvas, room, holding.strength)
        elif isinstance(holding, keys.Tile) and holding.name not in inputs.me.reserve:
            title = self._purchase(canvas, room, holding.name)
        elif isinstance(holding, keys.Card):
            card_boxes.draw(canvas, room, inputs, self._art, holding.card)
            title = "Put the card on a box"
        else:
            chosen = task and self._choices.draw(canvas, room, task)
            title = chosen or self._faction(canvas, room)
        title = phrased(title, canvas.controls)
        canvas.text(title, (room.left + 2, rect.top + 17), theme.HEADING.sized(17), room=room.width)

    def _faction(self, canvas: Canvas, room: FRect) -> str:
        """With nothing to decide here, it keeps the ability that is easiest to forget in view."""
        player, components = self._inputs.me, self._art.components
        if player.faction is None:
            say(canvas, room, "The others are choosing. Your faction will be shown here.")
            return "No faction yet"
        at = (room.left + 30, room.top + 34)
        faces.portrait(canvas, self._art, player.faction, at, 58, player.upgraded)
        canvas.offer(Hotspot("faction", room, tip=faces.faction_tip(self._art, player)))
        beside = room.move(64, 0).clip(room)
        words, numbers = texts.of_ability(counting.side_of(components, player)), components.numbers
        style = areas.small(canvas, theme.SOFT_INK)
        if canvas.height_of(words, style, beside.width) <= beside.height - 20:
            beside.height -= 20
            prizes = f"A full mat scores {numbers.full_mat}, a full frame {numbers.full_frame}."
            canvas.text(prizes, (room.left, room.bottom - 7), style, room=room.width)
        say(canvas, beside, words)
        name = components.factions[player.faction].name
        return f"{name}, upgraded" if player.upgraded else f"{name}, your faction"

    def _preview(self, canvas: Canvas, room: FRect, strength: int) -> str:
        inputs = self._inputs
        over = (
            s for s in SPACES if (r := inputs.rects.get(keys.Space(s))) and inputs.aimed(canvas, r)
        )
        if (space := next(over, None)) is None:
            advice = "Hold it over a space, to see what it would get and whom it would bump."
            say(canvas, room, advice)
            return f"A worker of strength {strength}"
        move = moves.Place(strength, space)
        if refusal := inputs.port.seat_view.refusal(move):
            say(canvas, room, refusal.message)
        else:
            placed, seats = inputs.preview(move), inputs.port.seats
            say(canvas, room, prompts.placement(placed, inputs.view, seats, inputs.components))
        return f"{placing.action_of(space).title()} with a {strength}"

    def _purchase(self, canvas: Canvas, room: FRect, name: str) -> str:
        inputs, components = self._inputs, self._art.components
        words, tile = texts.describe(components.tiles[name]), components.tiles[name]
        benefits = {one.at: one.benefit for one in components.mats[inputs.me.mat or ""].hexes}
        aimed = (inputs.under(grip.point) for grip in canvas.controls.aiming())
        over = next(
            (spot.key.at for spot in aimed if spot and isinstance(spot.key, keys.Hex)), None
        )
        if over is not None and over in (gains := self._scores.gains(name)):
            words = f"Here it would change your score by {gains[over]:+} VP."
            if benefit := benefits.get(over):
                words += f" For covering this hex, {texts.of_effect(benefit)}."
        say(canvas, room, words)
        ways = inputs.preview(moves.Build(name, (0, 0))) or []
        price, less = tile.cost, inputs.discount_on(tile.kind)
        if len(ways) == 1:
            price, less = goods.stock_text(ways[0]), 0
        return f"{tile.name}, for {prices.of_price(price, less)}"
