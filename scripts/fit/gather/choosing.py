"""Chooses a varied few of each game's sheets, the same on every run."""
from collections import Counter, defaultdict

from .judging import Drop
from .model import Sheet

MOST_A_GAME = 15
MOST_STRIPS_A_GAME = 3
MOST_ALIKE = 5
MOST_SPARE_A_GAME = 40


def layout(sheet: Sheet) -> tuple[str, tuple[int, int]]:
    grid = sheet.truth.grid
    return sheet.kind, (grid.w, grid.h) if grid else sheet.size


def choose_of_game(sheets: list[Sheet], taken: set[str]) -> list[Sheet]:
    chosen: list[Sheet] = []
    kinds: Counter[str] = Counter()
    layouts: Counter[tuple[str, tuple[int, int]]] = Counter()
    while len(chosen) < MOST_A_GAME:
        free = [sheet for sheet in sheets if sheet.silhouette not in taken
                and layouts[layout(sheet)] < MOST_ALIKE
                and (sheet.kind != "strip" or kinds["strip"] < MOST_STRIPS_A_GAME)]
        if not free:
            break
        best = min(free, key=lambda sheet: (layouts[layout(sheet)], kinds[sheet.kind],
                                            len(sheet.truth.clips) < 2, sheet.silhouette))
        chosen.append(best)
        taken.add(best.silhouette)
        kinds[best.kind] += 1
        layouts[layout(best)] += 1
    return chosen


def choose(sheets: list[Sheet], drop: Drop) -> tuple[list[Sheet], list[Sheet]]:
    """The sample, and spare sheets that are too like it to be judged, but can still teach."""
    of_game: dict[str, list[Sheet]] = defaultdict(list)
    for sheet in sheets:
        of_game[sheet.game.repo].append(sheet)
    taken: set[str] = set()
    # Small games choose first, as the large have other sheets to take in place of a shared one.
    chosen = [sheet for repo in sorted(of_game, key=lambda repo: (len(of_game[repo]), repo))
              for sheet in choose_of_game(of_game[repo], taken)]
    kept = {id(sheet) for sheet in chosen}
    spare: list[Sheet] = []
    spared: Counter[str] = Counter()
    for sheet in sheets:
        if id(sheet) in kept:
            continue
        drop(sheet.game, sheet.art, "repeated" if sheet.silhouette in taken else "enough of its game")
        if sheet.silhouette not in taken and spared[sheet.game.repo] < MOST_SPARE_A_GAME:
            spare.append(sheet)
            spared[sheet.game.repo] += 1
            taken.add(sheet.silhouette)
    return sorted(chosen, key=lambda sheet: (sheet.game.repo, sheet.art.path)), spare
