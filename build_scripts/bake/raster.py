"""The effects that SVG cannot give: grain, blur and clipping."""

from random import Random

import pygame
from pygame import Surface

from .paths import SPRITES, output


def sprite(name: str, side: float) -> Surface:
    return pygame.image.load_sized_svg(SPRITES / name, (round(side), round(side)))


def save(image: Surface, name: str) -> None:
    pygame.image.save(image, output(SPRITES / name))


def save_backdrop(image: Surface, name: str) -> None:
    """Saves a picture 3840 wide, and a half-size copy that loads faster for small windows."""
    save(pygame.transform.smoothscale_by(image, 0.5), f"backdrops/{name}-1920.jpg")
    save(image, f"backdrops/{name}-3840.jpg")


def mottle(image: Surface, rng: Random, speck: tuple[float, float], strength: int) -> None:
    """Lightens and darkens the image by up to `strength`, in specks of the given size."""
    width, height = image.get_size()
    size = round(width / speck[0]) + 2, round(height / speck[1]) + 2
    for blend in (pygame.BLEND_RGB_ADD, pygame.BLEND_RGB_SUB):
        levels = pygame.image.frombytes(rng.randbytes(size[0] * size[1]), size, "P")
        levels.set_palette([(i * (strength + 1) // 256,) * 3 for i in range(256)])
        noise = Surface(size, depth=32)
        noise.blit(levels, (0, 0))
        image.blit(pygame.transform.smoothscale(noise, (width, height)), special_flags=blend)


def tinted(image: Surface, colour: str, opacity: float = 1) -> Surface:
    """The image's shape in one flat colour."""
    shape = image.copy()
    shape.fill((0, 0, 0, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return shape


def blurred(image: Surface, colour: str, radius: int, opacity: float) -> Surface:
    """A shadow or halo of the image's shape, at the image's size."""
    small = pygame.transform.smoothscale_by(tinted(image, colour), 0.5)
    soft = pygame.transform.gaussian_blur(small, max(radius // 2, 1))
    return tinted(pygame.transform.smoothscale(soft, image.get_size()), colour, opacity)


def clipped(image: Surface, shape: Surface) -> Surface:
    inside = image.copy()
    inside.blit(tinted(shape, "white"), special_flags=pygame.BLEND_RGBA_MULT)
    return inside
