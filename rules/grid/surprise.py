"""Sharing out at random the points that a Grid has left."""

from random import Random

from rules.grid.sheet import Grid


def shared_out(grid: Grid, random: Random) -> dict[str, int]:
    """New scores, by id. A set that has been touched changes no more than it must, and any other is stirred too."""
    allowed, scores = range(grid.shape.lowest, grid.shape.highest + 1), dict[str, int]()
    for point_set in grid.shape.point_sets:
        own = {one.id: min(max(grid.allocated(one), allowed[0]), allowed[-1]) for one in point_set.attributes}
        if not own.keys() & grid.scores.keys():
            own = {key: random.choice(allowed[1:-1] or allowed) for key in own}
        while left := point_set.points - sum(own.values()):
            step = 1 if left > 0 else -1
            if not (movable := [key for key, score in own.items() if score + step in allowed]):
                break
            own[random.choice(movable)] += step
        scores |= {key: score + grid.adjusted.get(key, 0) for key, score in own.items()}
    return scores
