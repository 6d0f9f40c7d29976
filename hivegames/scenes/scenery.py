"""The meadow that lies behind the title and the setup."""

from hivegames.ui.canvas import Canvas


def meadow(canvas: Canvas) -> None:
    """Its corners are separate sprites, so that they stay in the corners of any window."""
    width, height = canvas.rect.size
    canvas.texture("meadow", canvas.rect)
    canvas.sprite("title/comb-left.svg", (90, 82), 180)
    canvas.sprite("title/comb-right.svg", (width - 90, 82), 180)
    canvas.sprite("title/flowers-left.svg", (75, height - 65), 150)
    canvas.sprite("title/flowers-right.svg", (width - 75, height - 65), 150)
