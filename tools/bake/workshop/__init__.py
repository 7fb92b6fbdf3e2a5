"""What Tiled shows for objects: a tileset with a small picture of each, cut from the baked sheets, and a template for
each type. The tiles' numbers are in people's maps, so new ones go at the end."""
from typing import NamedTuple
from xml.etree import ElementTree

from PIL import Image

from ..paths import ROOT

CELL = 16
COLUMNS = 8
ROWS = 8
NAME = "two-swords-objects"

ITEMS = ["gem_1", "gem_5", "gem_20", "heart", "great_heart", "arrows", "magic", "triad", "vanish_hood", "jinxed",
         "cursed", "poisoned", "mad", "mystery"]
ENEMIES = ["slime", "guard", "archer", "boar", "snipper", "beetle", "bomber", "wisp"]
BOSSES = ["warden", "shade"]
LOOKS = ["sign", "keeper", "smith", "child", "fairy", "ghost"]
PRESSES = ["step", "chain", "rock", "strike"]


class Tile(NamedTuple):
    type: str
    sprite: str
    properties: dict[str, str] = {}


TILES = [
    Tile("spawn", "portraits/purple_icon", {"player": "3"}),
    Tile("spawn", "portraits/red_icon", {"player": "4"}),
    *(Tile("pickup", f"items/{item}", {"item": item}) for item in ITEMS),
    *(Tile("enemy", f"tower_enemies/{kind}0_walk_down", {"kind": kind}) for kind in ENEMIES),
    *(Tile("enemy", f"tower_{kind}/{kind}0_walk_down", {"kind": kind}) for kind in BOSSES),
    *(Tile("npc", f"tower_objects/npc_{look}", {"look": look}) for look in LOOKS),
    *(Tile("switch", f"tower_objects/switch_{press}", {"press": press}) for press in PRESSES),
    Tile("door", "tower_objects/door_switches_across"),
    Tile("key", "tower_objects/key"),
    Tile("chest", "tower_objects/chest"),
    Tile("teleporter", "tower_objects/teleporter_on"),
    Tile("save_point", "tower_objects/crystal"),
    Tile("exit", "tower_objects/exit_on"),
    Tile("scene", "tower_objects/speech"),
    Tile("quest", "tower_icons/quest"),
    *(Tile("enemy", f"tower_{kind}/{kind}0_walk_down", {"kind": kind}) for kind in ("tusker", "mason")),
    Tile("npc", "tower_objects/npc_pedlar", {"look": "pedlar"}),
    Tile("ware", "tower_objects/stall"),
    Tile("hint", "tower_icons/hint"),
]

# What a template adds to its type's first tile, so that it passes the checker as it is placed. A map that uses
# a template has these from it, so they must not change.
STARTERS = {"chest": {"item": "gem_20"}, "npc": {"text": "Hello."}, "quest": {"title": "A quest", "ends": "done"},
            "scene": {"text": "Once upon a time."}, "pickup": {"item": "gem_5", "plane": "0"},
            "ware": {"item": "arrows", "price": "10"}, "hint": {"text": "Look around."}}


def first_frame(name: str) -> Image.Image:
    sheet, sprite = name.split("/")
    folder = ROOT / "assets" / "sprites"
    row = next(row for row in ElementTree.parse(folder / f"{sheet}.xml").getroot() if row.get("name") == sprite)
    x, y, width, height = (int(row.attrib[key]) for key in ("x", "y", "width", "height"))
    frame = Image.open(folder / f"{sheet}.png").convert("RGBA").crop((x, y, x + width, y + height))
    frame = frame.crop(frame.getbbox())
    frame.thumbnail((CELL, CELL), Image.Resampling.BOX)
    return frame


def properties_xml(properties: dict[str, str]) -> str:
    rows = "".join(f'   <property name="{name}" value="{value}"/>\n' for name, value in properties.items())
    return f"  <properties>\n{rows}  </properties>\n" if rows else ""


def write_tileset() -> None:
    picture = Image.new("RGBA", (COLUMNS * CELL, ROWS * CELL))
    rows = ""
    for index, tile in enumerate(TILES):
        frame = first_frame(tile.sprite)
        picture.paste(frame, (index % COLUMNS * CELL + (CELL - frame.width) // 2,
                              index // COLUMNS * CELL + (CELL - frame.height) // 2))
        rows += f' <tile id="{index}" type="{tile.type}">\n{properties_xml(tile.properties)} </tile>\n'
    picture.save(ROOT / "levels" / f"{NAME}.png", optimize=True)
    # An object with a picture is then placed just as one without.
    (ROOT / "levels" / f"{NAME}.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="{NAME}" tilewidth="{CELL}" tileheight="{CELL}" tilecount="{COLUMNS * ROWS}" '
        f'columns="{COLUMNS}" objectalignment="topleft">\n'
        f' <image source="{NAME}.png" width="{picture.width}" height="{picture.height}"/>\n{rows}</tileset>\n')


def write_template(name: str, tile: Tile, properties: dict[str, str]) -> None:
    (ROOT / "levels" / "templates" / f"{name}.tx").write_text(
        f'<?xml version="1.0" encoding="UTF-8"?>\n<template>\n <tileset firstgid="1" source="../{NAME}.tsx"/>\n'
        f' <object type="{tile.type}" gid="{TILES.index(tile) + 1}" width="{CELL}" height="{CELL}">\n'
        f"{properties_xml(properties)} </object>\n</template>\n")


def bake() -> None:
    write_tileset()
    write_template("spawn-3", TILES[0], {"facing": "right"})
    write_template("spawn-4", TILES[1], {"facing": "left"})
    for kind in sorted({tile.type for tile in TILES} - {"spawn"}):
        starter = STARTERS.get(kind, {})
        of_kind = [tile for tile in TILES if tile.type == kind]
        tile = next((tile for tile in of_kind if tile.properties.items() <= starter.items()), of_kind[0])
        write_template(kind.replace("_", "-"), tile, starter)
