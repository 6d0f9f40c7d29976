"""A figure of the rulebook, as the screen and the printed page both show it."""

from pygame import FRect

from hivegames import catalogue
from hivegames.scenes.rulebook import table_pictures
from hivegames.storage.packs.pack import Pack
from hivegames.teaching.pictured import AnyPictured
from hivegames.ui.canvas import Canvas
from hivegames.ui.render import theme
from hivegames.ui.widgets import marks


def caption(pictured: AnyPictured, pack: Pack) -> str:
    return pictured.caption + " (Built-in components.)" * (pictured.pack is not pack)


def draw(canvas: Canvas, rect: FRect, pictured: AnyPictured) -> None:
    canvas.landmark(f"figure:{round(rect.left)}", rect)
    if pictured.figure.parts:
        table_pictures.draw(canvas, rect, pictured)
    elif draw_figure := catalogue.table(pictured.pack.spec.name).draw_figure:
        canvas.panel(rect, theme.FELT_WELL.rounded(14))
        draw_figure(canvas, rect, pictured)
    if verdict := pictured.figure.verdict:
        kind = "tick" if verdict == "right" else "cross"
        marks.badge(canvas, kind, (rect.left + 14, rect.top + 14), 36)
