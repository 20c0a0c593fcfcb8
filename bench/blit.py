"""pygame-ce's side of `draw-cpu`.

Standard input holds 16 sprites of 16x16 RGBA pixels, then each placement as three 16-bit numbers.
For each way to blit it prints a name, the median nanoseconds of a frame and the frame's mean
channel value, separated by tabs.
"""

import os
import statistics
import struct
import sys
import time

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
import pygame  # It reads the environment as it loads.

VIEW = (640, 360)
SPRITE_BYTES = 16 * 16 * 4
SPRITES = 16


def sprites(data: bytes) -> list[pygame.Surface]:
    starts = range(0, SPRITES * SPRITE_BYTES, SPRITE_BYTES)
    return [
        pygame.image.frombytes(data[at : at + SPRITE_BYTES], (16, 16), "RGBA").convert_alpha()
        for at in starts
    ]


def ways(data: bytes) -> list[tuple[str, list[pygame.Surface], int]]:
    runs = sprites(data)
    for sprite in runs:
        sprite.set_alpha(255, pygame.RLEACCEL)
    found = [
        ("alpha", sprites(data), 0),
        ("premultiplied", [it.premul_alpha() for it in sprites(data)], pygame.BLEND_PREMULTIPLIED),
        ("SDL's blender", sprites(data), pygame.BLEND_ALPHA_SDL2),
        ("alpha, RLE", runs, 0),
    ]
    if set(data[3 : SPRITES * SPRITE_BYTES : 4]) <= {0, 255}:
        for name, flags in [("colour key", 0), ("colour key, RLE", pygame.RLEACCEL)]:
            keyed = [it.convert() for it in sprites(data)]
            for sprite in keyed:
                sprite.set_colorkey((0, 0, 0), flags)
            found.append((name, keyed, 0))
    return found


def main() -> None:
    data = sys.stdin.buffer.read()
    pygame.display.set_mode(VIEW, depth=32)
    placements = list(struct.iter_unpack("<3H", data[SPRITES * SPRITE_BYTES :]))
    for name, pictures, flags in ways(data):
        frame = pygame.Surface(VIEW, 0, 32)
        blits = [(pictures[which], (x, y)) for x, y, which in placements]
        times = []
        for _ in range(120):
            frame.fill((0x10, 0x20, 0x30))
            start = time.perf_counter_ns()
            frame.fblits(blits, flags)
            times.append(time.perf_counter_ns() - start)
        channels = pygame.image.tobytes(frame, "RGB")
        print(name, statistics.median(times[30:]), sum(channels) / len(channels), sep="\t")


if __name__ == "__main__":
    main()
