"""The hover cards of the board."""

from pygame import FRect, Vector2

from hivegames.core.hexes import Cell
from hivegames.core.text.sentence import Sentence
from hivegames.core.text.words import count, listed, one
from hivegames.games.nectar.rules import flying
from hivegames.games.nectar.rules.state import Bee
from hivegames.games.nectar.table import art as arts
from hivegames.games.nectar.table import keys
from hivegames.games.nectar.table.art import Art
from hivegames.games.nectar.table.move_input import NectarInput
from hivegames.ui.board.piece_layer import Appearance
from hivegames.ui.canvas import Canvas
from hivegames.ui.input.hotspots import Tip
from hivegames.ui.render import theme


def of_cell(inputs: NectarInput, cell: Cell) -> Tip | None:
    board, layout = inputs.board, inputs.layout
    if comb := layout.terrain.comb_at.get(cell):
        if comb not in board.combs:
            return Tip("An empty comb", "No bee may enter a comb that is not its own.")
        owner = inputs.port.seats[board.combs.index(comb)]
        return Tip(
            f"{owner.possessive} comb", "Nectar that gets here is banked, and bees are safe."
        )
    if value := dict(board.nectar).get(cell):
        return Tip(f"Nectar worth {value}", "A bee that ends a move here picks it up.")
    for name, field in layout.components.fields.items():
        if cell in field.cells:
            rolls = (
                f"{face} brings a {b.token}-token"
                for face, b in layout.die.items()
                if name in b.fields
            )
            brings = listed(f"a {roll}" for roll in rolls) or "no roll brings nectar"
            return Tip(f"{one(name).capitalize()} field", f"While it is empty, {brings}.")
    return Tip("The meadow", "Any bee may fly here, one to a cell.")


def of_load(value: int) -> Tip:
    words = Sentence(
        "{Drag} it to a linked bee to pass it on. Or spend it on a boost of {cells}, "
        "by {dragging} the bee further.",
        cells=count(value, "cell"),
    )
    return Tip(f"Nectar worth {value}", words)


def of_bee(inputs: NectarInput, art: Art, bee: Bee) -> Tip:
    board, owner = inputs.board, inputs.port.seats[bee.seat]

    def picture(canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect.inflate(0, -4), theme.FELT_WELL)
        centre, radius = Vector2(rect.center), 70
        arts.base(canvas, centre, radius, art.colours[bee.seat])
        pose = arts.standing(centre, radius, bool(bee.load))
        art.paint(canvas, keys.of(bee), Appearance(pose, arts.UPRIGHT))
        art.load(canvas, arts.stacks(bee.load, centre, radius))

    words: str
    if bee.cell is None:
        words = Sentence("It has been stung. {Drag} it to a free cell of its comb.")
    elif bee.load:
        words = f"It carries {count(sum(bee.load), 'point')}, so it can be stung."
        threatened = bee.cell in inputs.threatened(board)
        words += " Look out: a rival could reach it on their next turn." * threatened
    else:
        words = "It carries nothing, so it cannot be stung, and blocks the way."
    if bee.cell and bee.seat == board.turn and board.phase == "act":
        words += " It has had its step." if bee.stepped else " It still has its step."
        if bee.load and flying.linked(board.swarm(bee.seat), bee):
            words += " Put it on a linked bee to pass all its nectar."
    return Tip(f"{owner.possessive} bee", words, picture, (250, 150))
