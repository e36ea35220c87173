"""The hero's fixed pictures, a letter a pixel. Outlines are added when they are put together."""
from .pixels import INK, WHITE, ramp

FUR = ramp("c2502e ee8434 ffb347")
CREAM = ramp("e3ae94 fff0d4 fff0d4")
SCARF = ramp("177f9c 27c0c4 8ff2dc")
TUNIC = ramp("35306b 4c4f9e 6f7cc9")
STEEL = ramp("7f8fc0 c5d8ee ffffff")
GOLD = ramp("c07a2a ffd35c")
LEATHER = ramp("57293c 84453f b06a48")

PALETTE = dict(zip("roO" "Cc" "zsS" "utT" "gG" "dlL" "pkw",
                   [*FUR, *CREAM[:2], *SCARF, *TUNIC, *GOLD, *LEATHER, *ramp("e9807c"), INK, WHITE]))

HEADS = {
    "down": """
        ..d..............d..
        .dld............dld.
        .dlld..........dlld.
        .Ooooo........oooor.
        .OccoOo..O...ooocCr.
        .OcpcOOOOOOOooocpCr.
        .OcppOOOOOOooooppCr.
        ..OOOOOOOooooooooo..
        ..OOOooooooooooorr..
        ..Ooooooooooooooor..
        .Oooooooooooooooorr.
        cccoooooooooooooorCC
        .ccccooooooooooocCC.
        ccccccccokkocccccCCC
        ..ccccccccccccccCC..
        ....CCccccccccCC....
        """,
    "right": """
        ....d......d.........
        ...ddd....dld........
        ...dddd..dlld........
        ...rrrrr.Ooooo.......
        ...rrrrrOOccoo.......
        ...rrrOOOOcpcoo......
        ...rOOOOOOcppOOo.....
        ...OOOOoooooOOOOo....
        ..OOooooooooooooo....
        ..oooooooooooooooo...
        .roooooooooooooooOO..
        rroooccooooooooooookk
        .rroccccccoooooocccck
        rrrCcccccccccccccccc.
        ..rrCCccccccccCCCC...
        ....CCCCccccCC.......
        """,
    "up": """
        ..d..............d..
        .dld............dld.
        .dlld..........dlld.
        .Oolll........lllor.
        .OOoooo...O..ooooor.
        .OOoorOOOOOOoroooor.
        .OoorOOOOOOoooroorr.
        ..OOOOOOOoooooooor..
        ..OOOooooooooooorr..
        ..Ooooooooooooooor..
        .Oooooooooooooooorr.
        coooooooooooooooorrC
        .crooooooooooooorrC.
        ccrrooroooooorrrrrCC
        ..Crrrrroorrrrrrrr..
        ....rrrrrrrrrrrr....
        """,
}

# One eye, by mood, and where eyes go on each head.
EYES = {"open": "wk kk kk", "shut": ".. .. kk", "fierce": "kk wk kk"}
EYE_PLACES = {"down": [(5, 10), (13, 10)], "right": [(13, 9)], "up": []}

BODIES = {
    "down": """
        .tttttttt.
        .Tttttttu.
        .TTtttttu.
        .Tttttttu.
        .lllGGlld.
        Ttttggttuu
        Tttttuttuu
        """,
    "right": """
        ..tttttt..
        .Ttttttt..
        .TTtttttu.
        .Tttttttu.
        .lllllGGd.
        Ttttttggu.
        Ttttuttuu.
        """,
    "up": """
        .tttttttt.
        .Tttttttu.
        .TTtttttu.
        .Tttttttu.
        .Lllllldd.
        Ttttttttuu
        Tttttuttuu
        """,
}

COLLARS = {
    "down": """
        SSssssssssss
        sSSSSsssszzz
        .zzsssszzzz.
        ....zzzz....
        """,
    "right": """
        SSSssssssss.
        ssSSSSssssz.
        .zzzssszzz..
        """,
    "up": """
        SSSSSSSsssss
        sssssssszzzz
        .zzzzzzzzzz.
        """,
}

BOOTS = {"down": "Lll Lll lld", "right": "Ll.. Llll lldd", "up": "lll lld ddd"}
