"""A villager who walks four ways, as four sheets of one layout that stack, and a torch for her hand."""
import math

from PIL import Image

from .pixels import (INK, WHITE, Layer, Point, add, capsule, disc, fill, mirrored, moved, outlined, ramp,
                     rect, shaded, sheet, stack, stamp)

CELL = 48
ORIGIN = (24, 42)
LAYERS = ("body", "trousers", "hair", "dagger")  # from the back
FACINGS = ("down", "left", "right", "up")
FRAMES = 6

SKIN = ramp("d08468 f5b88e ffdcb4")
SHIRT = ramp("b8a48e ece0c4 fffaea")
CLOTH = ramp("27467c 3670b0 5ca4dc")
HAIR = ramp("7c2c34 bc4a34 ec8448")
LEATHER = ramp("57293c 84453f b06a48")
FIRE = ramp("e0442c ff9430 ffe070")
PALETTE = dict(zip("sSL" "rhH" "dlm" "kwpabg",
                   [*SKIN, *HAIR, *LEATHER, INK, WHITE, *ramp("f08a80 8fa3d4 dcebf8 ffd35c")]))

HEADS = {
    "down": """
        ...LLLLLLLL... .LLLLLLSSSSSS. .LLLSSSSSSSSS. LLSSSSSSSSSSSs LSSSSSSSSSSSSs SSSSSSSSSSSSSs
        SSSwkSSSSwkSSs SSSkkSSSSkkSSs SSSkkSSSSkkSSs sSppSSSSSSppSs .sSSSSssSSSSs. ...ssssssss...
        """,
    "right": """
        ...LLLLLLLL... .LLLLLLLLSSSS. .LLLSSSSSSSSS. LLSSSSSSSSSSSS LSSSSSSSSSSSSS SSSSSSSSSSSSSS
        SSSSSSSSSwkSSS sSSSssSSSkkSSS sSSSsSSSSkkSSS ssSSSSSppSSSSS .ssSSSSSSSSss. ...ssssssss...
        """,
    "up": """
        ...LLLLLLLL... .LLLLLLSSSSSS. .LLLSSSSSSSSS. LLSSSSSSSSSSSs LSSSSSSSSSSSSs SSSSSSSSSSSSSs
        SSSSSSSSSSSSSs SSSSSSSSSSSSSs SSSSSSSSSSSSss sSSSSSSSSSSSss .ssSSSSSSSsss. ...ssssssss...
        """,
}
CROWN = "....hhhhhhhh.... ..hhHHHHHhhhhh.. .hHHHhhhhhhhhhr. .hHhhhhhhhhhhhr. "
HAIRS = {
    "down": CROWN + """
        hhhhhhhhhrhhhhrr hhhhrhhhr.rhhhrr hhhr.rrr...rrhrr hhr..........rrr hr............rr
        hr............rr hr............rr .r............r.
        """,
    "right": CROWN + """
        hhhhhhhhhhhhhhhr hhhhhhhhhrhhrhhr hhhhhhhrr.rr.rr. hhhhhhr......... rhhhr.r......... rhhhr...........
        .rrrr........... ..rr............
        """,
    "up": CROWN + """
        hhhhhhhhhhhhhhrr hhhhhhhhhhhhhhrr hhhhhhhhhhhhhhrr hhhrhhhhhhhhrhrr hhhrhhhhhhhhrrrr
        rhhrrhhhhhhrrrrr .rrrrrrrrrrrrrr. ..rrrrrrrrrrrr..
        """,
}
DAGGERS = {"right": "..g...... ..gwwwww. llgbbbbbw ..gaaaaa. ..g......",
           "down": "..l.. ..l.. ggggg .wba. .wba. .wba. .wba. ..w..",
           "up": "..w.. .wba. .wba. .wba. .wba. ggggg ..l.. ..l.."}
GRIPS = {"right": (0, -2), "down": (-2, 0), "up": (-2, -7)}


def arm(shoulder: Point, hand: Point) -> Layer:
    elbow = ((shoulder[0] + hand[0]) / 2, (shoulder[1] + hand[1]) / 2)
    return outlined(stack(shaded(capsule(elbow, hand, 1.2, 1.7), SKIN),
                          shaded(capsule(shoulder, elbow, 1.6), SHIRT)))


def leg(hip: Point, foot: Point, toe: int, dressed: bool) -> Layer:
    x, y = round(foot[0]), round(foot[1])
    return outlined(stack(shaded(capsule(hip, (x, y - 3), 2), CLOTH if dressed else SKIN),
                          shaded(rect(x - 2, y - 3, 4 + toe, 2), LEATHER if dressed else SKIN)))


def hair(facing: str, corner: Point, swing: float) -> Layer:
    cap = outlined(stamp(HAIRS[facing], PALETTE, add(corner, (-1, -2))))
    if facing == "down":
        return stack(outlined(shaded(disc(add(corner, (7, -2)), 3), HAIR)), cap)
    knot = add(corner, (-2, 2) if facing == "right" else (7, 3))
    tip = add(knot, (-3 + swing, 9) if facing == "right" else (2 * swing, 11))
    tail = stack(outlined(shaded(capsule(knot, tip, 2.8, 1.3), HAIR, 2)),
                 fill(disc(add(knot, (0.5, -1.5)), 1.3), PALETTE["g"]))
    return stack(tail, cap) if facing == "right" else stack(cap, tail)


def parts(facing: str, index: int) -> list[tuple[str, Layer]]:
    """From the back, each with the sheet that it is on. Places are from the ground between the feet."""
    swing, lift = math.cos(index / FRAMES * math.tau), math.sin(index / FRAMES * math.tau)
    top = -17 - (index % 3 != 0)
    corner = (-7, top - 11)
    if facing == "right":
        legs = [((side, top + 8), (4 * side * swing, -max(-2 * side * lift, 0)), 1) for side in (1, -1)]
        arms = [((0, top + 2.5), (1 - 4 * side * swing, top + 7.5)) for side in (1, -1)]
        trunk = rect(-4, top, 8, 8)
    else:
        sides = (1, -1) if facing == "down" else (-1, 1)
        legs = [((2 * side, top + 8), (2.6 * side, -max(2.4 * side * swing, 0)), 0) for side in sides]
        arms = [((5 * side, top + 2.5), (7.5 * side, top + 7 + 1.2 * side * swing)) for side in sides]
        trunk = rect(-5, top, 10, 8)
    waist = {(x, y) for x, y in trunk if y == top + 6}
    belt = stack(fill({(x, y + down) for x, y in waist for down in (1, 2)}, CLOTH[1]),
                 fill(waist, LEATHER[1]),
                 fill(rect(2 if facing == "right" else -1, top + 6, 2, facing != "up"), PALETTE["g"]))
    dagger = ("dagger", outlined(stamp(DAGGERS[facing], PALETTE, add(arms[1][1], GRIPS[facing]))))
    free_arm, armed = (("body", arm(*joints)) for joints in arms)
    figure = [*(("body", leg(*joints, False)) for joints in legs),
              *(("trousers", leg(*joints, True)) for joints in legs),
              ("body", outlined(shaded(trunk, SHIRT, 2))), ("trousers", belt)]
    head = [("body", outlined(stamp(HEADS[facing], PALETTE, corner))), ("hair", hair(facing, corner, swing))]
    return {"right": [free_arm, *figure, armed, dagger, *head],
            "down": [*figure, free_arm, armed, dagger, *head],
            "up": [dagger, free_arm, armed, *figure, *head]}[facing]


def frame(name: str, facing: str, index: int) -> Layer:
    """A sheet leaves out what one below it should cover, as an arm covers the belt."""
    if facing == "left":
        return mirrored(frame(name, "right", index), CELL)
    drawn: Layer = {}
    for owner, part in parts(facing, index):
        if owner == name:
            drawn |= part
        elif LAYERS.index(owner) < LAYERS.index(name):
            drawn = {pixel: color for pixel, color in drawn.items() if pixel not in part}
    return moved(drawn, ORIGIN)


def draw(name: str) -> Image.Image:
    return sheet([[frame(name, facing, index) for index in range(FRAMES)] for facing in FACINGS], CELL)


def torch(index: int) -> Layer:
    turn = index / FRAMES * math.tau
    lean, height = 2 * math.sin(turn), 7.5 - 1.4 * math.cos(2 * turn)
    flames = [fill(capsule((8, 15.5), (8 + lean * size, 15.5 - height * size), 3.6 * size, 0.7), color)
              for size, color in zip((1, 0.72, 0.42), FIRE)]
    stick = stamp("gggggg .dlld. ..ml.. ..ml.. ..ml.. ..ml.. ..ml.. ..ml.. ..ml.. ..ld..", PALETTE, (5, 19))
    spark = rect(round(8 - 3 * math.sin(turn / 2 + 2)), 8 - index, 1, 1)
    return stack(outlined(stick), fill(spark, FIRE[1]), *flames)


def draw_torch() -> Image.Image:
    return sheet([[torch(index) for index in range(FRAMES)]], 32, width=16)
