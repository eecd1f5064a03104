"""Turned and tinted sprites from Python. Usage: sprites.py one|array COUNT hedgerow|pygame"""

import statistics
import sys
import time
from collections.abc import Callable

import numpy as np

WIDTH, HEIGHT, SIDE = 1280, 720, 32
way, count, contestant = sys.argv[1], int(sys.argv[2]), sys.argv[3]
chance = np.random.default_rng(1)
xs, ys, angles = chance.random((3, count)) * [[WIDTH], [HEIGHT], [6.28]]
colors = chance.integers(0, 1 << 24, count) | 0xC0808080
sprites = list(zip(xs.tolist(), ys.tolist(), angles.tolist(), colors.tolist(), strict=True))
PIXELS = b"\xff" * (4 * SIDE * SIDE)


def with_hedgerow() -> Callable[[float], None]:
    import hedgerow as hg

    hge = hg.Engine(width=WIDTH, height=HEIGHT, fps=hg.FPS_UNLIMITED)
    texture, items = hge.texture_create(SIDE, SIDE, PIXELS), np.zeros(count, np.dtype(hg.SpriteItem))
    items["x"], items["y"], items["scale_x"], items["scale_y"], items["color"] = xs, ys, 1, 1, colors

    def draw(turn: float) -> None:
        hge.frame_begin()
        if way == "array":
            items["angle"] = angles + turn
            hge.gfx_sprites(texture, items)
        else:
            for x, y, angle, color in sprites:
                hge.gfx_sprite(texture, x, y, angle + turn, 1, color)
        hge.frame_end()

    return draw


def with_pygame() -> Callable[[float], None]:
    """Its GPU renderer, which has no array call."""
    import pygame
    from pygame._sdl2.video import Renderer, Texture

    pygame.display.init()
    renderer = Renderer(pygame.Window(size=(WIDTH, HEIGHT)), accelerated=1)
    texture = Texture.from_surface(renderer, pygame.image.frombytes(PIXELS, (SIDE, SIDE), "RGBA"))
    ready = [
        (pygame.Rect(x, y, SIDE, SIDE), angle * 57.3, pygame.Color(color << 8 & 0xFFFFFFFF))
        for x, y, angle, color in sprites
    ]

    def draw(turn: float) -> None:
        renderer.clear()
        for place, angle, color in ready:
            texture.color = color
            texture.draw(None, place, angle + turn)
        renderer.present()

    return draw


draw, times = {"hedgerow": with_hedgerow, "pygame": with_pygame}[contestant](), []
for frame in range(41):
    start = time.process_time_ns()
    draw(frame / 1000)
    times.append(time.process_time_ns() - start)
print(statistics.median(times))
