"""Makes a piece out of a photo: clears the plain background round it, and frames it."""

import statistics

import pygame
from pygame import Mask, Surface

from hivegames.ui.render import art

_TOLERANCE = 44  # In each of red, green and blue. It allows for uneven light and soft shadows.
_PLAIN_SHARE, _SPECK = 0.85, 0.004  # Of the rim, and of the whole.


def is_opaque(picture: Surface) -> bool:
    return pygame.mask.from_surface(picture, 240).count() == picture.width * picture.height


def without_background(picture: Surface) -> Surface | None:
    """Cropped to what is left. None unless it lies on a plain background."""
    picture, (width, height) = picture.convert_alpha(), picture.size
    rim = [(x, y) for x in range(width) for y in (0, height - 1)]
    rim += [(x, y) for x in (0, width - 1) for y in range(height)]
    paper = [int(statistics.median(picture.get_at(at)[part] for at in rim)) for part in range(3)]
    alike = pygame.mask.from_threshold(picture, paper, (*[_TOLERANCE] * 3, 255))
    if not is_opaque(picture) or sum(map(alike.get_at, rim)) < _PLAIN_SHARE * len(rim):
        return None
    # Only what joins up with the rim goes, so the same colour inside the piece stays.
    framed = Mask((width + 2, height + 2), fill=True)
    framed.erase(Mask(picture.size, fill=True), (1, 1))
    framed.draw(alike, (1, 1))
    background = framed.connected_component((0, 0)).convolve(Mask((3, 3), fill=True))
    rest, piece = Mask(picture.size, fill=True), Mask(picture.size)
    rest.erase(background, (-2, -2))
    for part in rest.connected_components(int(_SPECK * width * height)):
        piece.draw(part, (0, 0))
    if not piece.count():
        return None
    outline = piece.to_surface(setcolor="white", unsetcolor=(255, 255, 255, 0))
    picture.blit(pygame.transform.box_blur(outline, 1), special_flags=pygame.BLEND_RGBA_MULT)
    return picture.subsurface(picture.get_bounding_rect(64)).copy()


def framed_like(picture: Surface, model: Surface) -> Surface:
    """With the clear margin of the picture that it replaces, so that it is as large in play."""
    inner, own = model.get_bounding_rect(128), picture.get_bounding_rect(128)
    if not (inner and own):
        return picture
    ratio = max(max(own.size) / max(inner.size), own.width / model.width, own.height / model.height)
    frame = Surface([round(side * ratio) for side in model.size], pygame.SRCALPHA)
    place = own.move_to(center=pygame.Vector2(inner.center) * ratio).clamp(frame.get_rect())
    frame.blit(picture.convert_alpha(), place, own, special_flags=pygame.BLEND_RGBA_MAX)
    return frame


def cut_like(picture: Surface, model: Surface) -> Surface:
    """Its middle, in the outline of the picture that it replaces."""
    outline = model.subsurface(model.get_bounding_rect(128))
    cut = art.covering(picture, outline.size).convert_alpha()
    cut.blit(art.tinted(outline, "#FFFFFF"), special_flags=pygame.BLEND_RGBA_MULT)
    return cut


def is_tile(model: Surface) -> bool:
    """It nearly fills its bounds, as a tile or a token does, and a symbol does not."""
    bounds = model.get_bounding_rect(128)
    return pygame.mask.from_surface(model).count() > 0.64 * bounds.width * bounds.height
