"""The hero's fixed pictures, a letter a pixel. Outlines are added when they are put together."""
from .pixels import INK, WHITE, ramp

FUR = ramp("c2502e ee8434 ffb347")
CREAM = ramp("e3ae94 fff0d4 fff0d4")
SCARF = ramp("177f9c 27c0c4 8ff2dc")
TUNIC = ramp("35306b 4c4f9e 6f7cc9")
STEEL = ramp("8fa3d4 dcebf8")
GOLD = ramp("c07a2a ffd35c")
LEATHER = ramp("57293c 84453f b06a48")

PALETTE = dict(zip("roO" "Cc" "zsS" "utT" "gG" "dlL" "ab" "pkw",
                   [*FUR, *CREAM[:2], *SCARF, *TUNIC, *GOLD, *LEATHER, *STEEL,
                    *ramp("e9807c"), INK, WHITE]))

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
        ....d.......d........
        ...dld.....dld.......
        ...dlld...dlld.......
        ..Ooooo...rrrrr......
        ..OccoOo.Orrrrr......
        ..OcpcOOOOOOorr......
        ..OcppOOOOOOOOoo.....
        ..OOOOOoooooooooo....
        ..OOooooooooooooo....
        ..Ooooooooooooooo....
        .roooooooooooooooO...
        rrooocccoooooooooOOl.
        .rrocccccccoooooccck.
        rrrCccccccccccccccc..
        ..rrCCccccccccCCC....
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

# The eyes by facing and mood, from the tenth row of the head down.
EYES = {
    ("down", "open"): ". .....wk......wk .....kk......kk .....kk......kk",
    ("down", "fierce"): "....dd........dd .....kkd....dkk .....wk......wk .....kk......kk",
    ("right", "open"): ". .............wk .............kk .............kk",
    ("right", "fierce"): "............dd .............kkd .............wk .............kk",
}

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

BOOTS = {"down": "LLl Lll lld", "right": "LL.. LLLl llld", "up": "Lll lll ddd"}

# The sword at the slopes that pixels draw cleanly, by degrees below the horizontal, with its grip's place.
SWORDS = {
    0: ((0, 2), """
        ..G.........
        ..Gwwwwwwww.
        llGbbbbbbbbw
        ..gaaaaaaaa.
        ..g.........
        """),
    27: ((0, 1), """
        ...G........
        llGGw.......
        ..Gbbww.....
        .ggaabbww...
        .g...aabbww.
        .......aabbw
        .........aab
        """),
    45: ((0, 0), """
        l..G......
        .lGG......
        .gbww.....
        ggabww....
        ...abww...
        ....abww..
        .....abww.
        ......abw.
        .......aw.
        """),
}
