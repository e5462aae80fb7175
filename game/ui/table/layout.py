"""Making a table's display objects, and placing them, from the piles that its game declares."""

from bitmaptools import fill_region
from displayio import Bitmap, Group, TileGrid

from game.engine.piles import COLUMN, DISCARD, FOUNDATION, RESERVE, SPOT, STOCK, WASTE
from game.engine.vocabulary import ANY_CARDS
from game.portable import TYPE_CHECKING, const
from game.ui.gfx.art import CARD_BITS, MENU_CARDS, tiles
from game.ui.gfx.atlas import ROOMY_ROWS, TIGHT_ROWS
from game.ui.gfx.colours import ACCENT_INK, CURSOR, OVERLAY, PANEL, PLAIN, PLAIN_INK, TARGET
from game.ui.gfx.grids import write_text
from game.ui.table.folding import Folder
from game.ui.table.lines import Lines
from game.ui.table.scene import (
    BAR,
    BEHIND,
    FANNED,
    FLIGHT,
    FRONT,
    LABEL_CELLS,
    MARKERS,
    PATCH_ROWS,
    PATCHES,
    STRIPS,
    TAIL,
    Scene,
)
from game.ui.table.spacing import choose_deck, row_tops

if TYPE_CHECKING:
    from game.engine.variant import Variant
    from game.ui.gfx.art import Art

_MARGIN = const(2)
_CARD_WIDE = const(2)  # places are counted in half cards
_GROUND_TILES = const(4)
_LINE = const(1)  # the timeline's tiles, after its ground
_KNOB = const(2)
_MOST_MARKS = const(9)  # a choice among more places than this leaves the last ones unmarked
_PARTNERS = const(4)  # that a card can have, in a game of pairs


def lay_out(art: "Art", variant: "Variant") -> Scene:
    left = choose_deck(art, variant)
    scene = Scene(art, row_tops(art.layout, variant), len(variant.kinds))
    bitmaps = _Bitmaps(art)
    _set_bitmaps_aside(scene, variant, bitmaps)
    group, layer = scene.group, BEHIND
    for _ in range(MARKERS):
        group.append(Group())
    for row, across, pile in sorted(zip(variant.rows, variant.xs, range(len(variant.kinds)))):
        if variant.kinds[pile] == COLUMN:
            layer = FRONT  # a tall column rises over the piles that came before it
        x, y = left + across * art.layout.pitch // 2, scene.tops[row]
        _place_pile(scene, variant, bitmaps, group[layer], pile, x, y)
        _label_pile(scene, variant, group[layer], pile)
    if variant.stacked_homes:
        _head_foundations(scene, variant)
    scene.sprites.append(_sprite(art, scene.spare.pop(), 0, 0))
    group[FLIGHT].append(scene.sprites[-1])
    if COLUMN in list(variant.kinds):
        _equip_columns(scene, variant)
    size = art.layout
    places = len(variant.targets) + (variant.has_foundations and not variant.stacked_homes)
    for _ in range(min(places, _MOST_MARKS) if variant.targets else _PARTNERS):
        mark = tiles(art.marks, art.palettes[TARGET], 1, 1, size.mark_w, size.mark_h, 0, 0)
        mark.hidden = True
        group[MARKERS].append(mark)
    _lay_bar(art, group[BAR])
    return scene


class _Bitmaps:
    """The last table's bitmaps are used again, so the same game never needs new ones."""

    def __init__(self, art: "Art") -> None:
        self.art, widths = art, (art.layout.card_w, art.layout.card_w // 2)
        self.earlier = [bitmap for bitmap in art.bitmaps if bitmap.width in widths]
        art.bitmaps.clear()

    def take(self, width: int, height: int) -> Bitmap:
        fitting = [old for old in self.earlier if old.width == width and old.height == height]
        if fitting:
            self.earlier.remove(fitting[0])
        self.art.bitmaps.append(fitting[0] if fitting else Bitmap(width, height, 1 << CARD_BITS))
        return self.art.bitmaps[-1]


def _set_bitmaps_aside(scene: Scene, variant: "Variant", bitmaps: _Bitmaps) -> None:
    """Menus borrow the first few bitmaps, so cards come before other shapes."""
    kinds, size = variant.kinds, scene.art.layout
    spots = [pile for pile in range(len(kinds)) if kinds[pile] == SPOT]
    uncovered = len([pile for pile in spots if not any(variant.covers[pile : pile + 1])])
    own = len(kinds) - len(spots) - (len(kinds) - variant.foundation) * variant.stacked_homes
    wanted = max(MENU_CARDS, own + uncovered + bool(spots) + 1)  # the last one flies
    scene.spare += [bitmaps.take(size.card_w, size.card_h) for _ in range(wanted)]
    if spots:
        scene.covered = scene.spare.pop()


def _place_pile(
    scene: Scene, variant: "Variant", bitmaps: _Bitmaps, layer: Group, pile: int, x: int, y: int
) -> None:
    art, grids = scene.art, scene.grids
    kind, size = variant.kinds[pile], art.layout
    if kind == FOUNDATION and variant.stacked_homes:
        bitmap = bitmaps.take(size.card_w, variant.decks * size.line_h)
        y += size.small_h
    else:
        bitmap = scene.covered if kind == SPOT else scene.spare.pop()
    if kind == COLUMN:
        rows = min(ROOMY_ROWS * variant.rooms[pile], size.height // size.row_h)
        grids[pile] = _column(art, PLAIN, rows, x, y)
        scene.group[STRIPS].append(grids[pile])
    elif kind == WASTE and variant.waste_shown > FANNED:
        rows = (variant.waste_shown - 1) * TIGHT_ROWS
        grids[pile] = _column(art, PLAIN, rows, x + size.pitch, y)
        layer.append(grids[pile])
    elif kind == WASTE:
        for _ in range(variant.waste_shown - 1):
            scene.fan.append(_sprite(art, bitmaps.take(size.card_w // 2, size.card_h), x, y))
            layer.append(scene.fan[-1])
            x += size.card_w // 2
    scene.sprites[pile] = _sprite(art, bitmap, x, y)
    layer.append(scene.sprites[pile])
    if kind == SPOT and not variant.dealt_down and any(variant.covers[pile : pile + 1]):
        grids[pile] = _column(art, PLAIN, ROOMY_ROWS, x, y)
        layer.append(grids[pile])


def _label_pile(scene: Scene, variant: "Variant", layer: Group, pile: int) -> None:
    art, kind = scene.art, variant.kinds[pile]
    size, sprite = art.layout, scene.sprites[pile]
    x, below = sprite.x, sprite.y + size.card_h
    inside = below - size.small_h - 3
    if kind == STOCK:
        scene.stock_label = _label(art, x, below if variant.open_stock else inside)
        layer.append(scene.stock_label)
    elif kind == DISCARD:
        scene.cleared_label = _label(art, x, inside)
        layer.append(scene.cleared_label)
    elif kind == RESERVE and below + size.small_h <= scene.tops[variant.rows[pile] + 1]:
        scene.reserve_label = _label(art, x, below)
        layer.append(scene.reserve_label)
    elif kind == WASTE and variant.chains_score:
        scene.waste_label = _label(art, 0, 0)
        middle = sprite.y + size.card_h // 2 - size.small_h
        layer.append(Group(scale=2, x=x + size.card_w + 2, y=middle))
        layer[-1].append(scene.waste_label)
    elif kind == WASTE:
        fits = below + size.small_h <= scene.tops[variant.rows[pile] + 1]
        if variant.open_stock or (variant.waste_shown > 1 and fits):
            scene.waste_label = _label(art, x, below)
            layer.append(scene.waste_label)


def _head_foundations(scene: Scene, variant: "Variant") -> None:
    """Where a suit has several: the count of cards that are home, and the light for one line."""
    art, first = scene.art, scene.sprites[variant.foundation]
    size, words = art.layout, b"/%d home NEXT:" % variant.size
    if first.x + (LABEL_CELLS + len(words)) * size.small_w > size.width:
        words = b"/%d NEXT:" % variant.size
    scene.cleared_label = _label(art, first.x, first.y - size.small_h)
    heading = _label(art, first.x + LABEL_CELLS * size.small_w, first.y - size.small_h, len(words))
    write_text(heading, words)
    scene.group[BEHIND].append(scene.cleared_label)
    scene.group[BEHIND].append(heading)
    glow = tiles(first.bitmap, art.palettes[TARGET], 1, 1, size.card_w, size.line_h, 0, 0)
    scene.group[FRONT].append(glow)
    scene.lines = Lines(glow)


def _equip_columns(scene: Scene, variant: "Variant") -> None:
    """What folds a column, carries a run in flight, and lights one under the cursor."""
    art, group = scene.art, scene.group
    size = art.layout
    columns = [pile for pile, kind in enumerate(variant.kinds) if kind == COLUMN]
    for pile in columns:
        scene.ceilings[pile] = _ceiling(scene, variant, pile)
    if _overflows(scene, variant, columns):
        scene.folder = Folder(variant)
    if not variant.runs:
        return
    scene.flying_run = _column(art, PLAIN, ROOMY_ROWS, 0, -ROOMY_ROWS * size.row_h)
    group[FLIGHT].append(scene.flying_run)
    # Enough for king to ace: crowded, or as roomy as it can be. The last card is a sprite.
    run = variant.top_rank - 1
    below = size.bar_y - scene.tops[variant.rows[columns[0]]] - size.short_h
    rows = max(run * TIGHT_ROWS + 1, min(run * ROOMY_ROWS, below // size.row_h))
    if variant.moving == ANY_CARDS or variant.wraps:  # or for any that can show
        rows = (size.bar_y - size.short_h) // size.row_h
    for _ in range(0, rows, PATCH_ROWS):
        group[PATCHES].append(_column(art, CURSOR, PATCH_ROWS, 0, 0))
        group[PATCHES][-1].hidden = True


def _ceiling(scene: Scene, variant: "Variant", column: int) -> int:
    """A column may rise over bare felt, or over a card as far as its rank and suit."""
    row, x = variant.rows[column], variant.xs[column]
    ceiling = scene.tops[max(0, row - 1)]
    for pile, other_row in enumerate(variant.rows):
        if other_row != row - 1:
            continue
        kind = variant.kinds[pile]
        shown = variant.waste_shown if kind == WASTE else 1
        width = _CARD_WIDE * (2 if shown > 1 else 1)  # a fan or a list takes a second card's place
        if -_CARD_WIDE < x - variant.xs[pile] < width:
            lines = shown > FANNED or (kind == FOUNDATION and variant.stacked_homes)
            if lines or kind in (STOCK, DISCARD, COLUMN):  # these have more to show than a top
                return scene.tops[row]
            ceiling = scene.tops[row - 1] + ROOMY_ROWS * scene.art.layout.row_h - 1
            scene.beneath[pile] = scene.grids[column]
    return ceiling


def _overflows(scene: Scene, variant: "Variant", columns: "list[int]") -> bool:
    """Whether any column, at its tallest, would not fit beneath its ceiling."""
    size, dealing = scene.art.layout, list(variant.dealing)
    dealt = [max(1, dealing.count(pile)) for pile in columns]
    for pile, cards in zip(columns, dealt):
        # A sheet gives every column the room that the longest needs.
        covered = variant.rooms[pile] - 1 - (max(dealt) - cards if variant.sheet else 0)
        hidden = variant.dealt_down[pile] if variant.dealt_down else 0
        height = ((covered - hidden) * TIGHT_ROWS + hidden) * size.row_h + size.short_h
        if scene.ceilings[pile] + height > scene.tops[variant.rows[pile] + 1]:
            return True
    return False


def _sprite(art: "Art", bitmap: Bitmap, x: int, y: int) -> TileGrid:
    return TileGrid(bitmap, pixel_shader=art.palettes[PLAIN], x=x, y=y)


def _label(art: "Art", x: int, y: int, cells: int = LABEL_CELLS) -> TileGrid:
    line = art.small_line(cells, x, y)
    line.pixel_shader = art.palettes[OVERLAY]
    return line


def _column(art: "Art", shade: int, rows: int, x: int, y: int) -> TileGrid:
    size = art.layout
    return tiles(art.strips, art.palettes[shade], 2, rows, size.card_w // 2, size.row_h, x, y)


def _lay_bar(art: "Art", group: Group) -> None:
    size = art.layout
    # The ground runs on past the screen's edges, where a scale may have left some pixels over.
    width, height = size.width // _GROUND_TILES + 1, size.small_h
    ground = Bitmap(width, height, 2)
    group.append(tiles(ground, art.palettes[PANEL], _GROUND_TILES, 4, width, height, 0, size.bar_y))
    cells = (size.width - _MARGIN) // size.small_w
    x = (size.width - cells * size.small_w) // 2
    for y in (size.bar_y, size.bar_y + height):
        group.append(art.small_line(cells - TAIL, x, y))
        group.append(art.small_line(TAIL, x + (cells - TAIL) * size.small_w, y))
    group.append(_timeline(art))


def _timeline(art: "Art") -> TileGrid:
    """A screen's width of line, a knob, and as much of ground. It slides to show a place."""
    side = art.layout.small_h // 2
    sheet, cells = Bitmap(3 * side, side, 4), art.layout.width // side + 1
    fill_region(sheet, _LINE * side, 1, (_LINE + 1) * side, side - 1, ACCENT_INK)
    fill_region(sheet, _KNOB * side, 0, (_KNOB + 1) * side, side, PLAIN_INK)
    y = art.layout.bar_y - side
    timeline = tiles(sheet, art.palettes[PANEL], 2 * cells + 1, 1, side, side, 0, y)
    for cell in range(cells):
        timeline[cell] = _LINE
    timeline[cells], timeline.hidden = _KNOB, True
    return timeline
