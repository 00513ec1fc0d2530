import secrets
from collections.abc import Callable, Iterator, Sequence
from itertools import product

Throw = tuple[int, ...]
Dice = Callable[[int], Throw]
"""Throws so many six-sided dice."""

FACES = range(1, 7)


def server_dice(count: int) -> Throw:
    return tuple(secrets.choice(FACES) for _ in range(count))


def loaded(*faces: int) -> Dice:
    """Dice that fall as told, in order."""
    remaining = iter(faces)
    return lambda count: tuple(next(remaining) for _ in range(count))


def every_throw(count: int, faces: Sequence[int] = FACES) -> Iterator[Throw]:
    return product(faces, repeat=count)


def halved(face: int) -> int:
    """d6/2, rounded up."""
    return (face + 1) // 2


def coin(dice: Dice) -> bool:
    """Heads, on an odd face."""
    return dice(1)[0] % 2 == 1
