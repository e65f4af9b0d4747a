"""Mexica's own colours."""

from render.drawing.palette import colours

#: From the open lake to the shore.
DEPTHS = colours("0b3454", "0e4064", "125076", "18648c", "247ca4")
DEEP = DEPTHS[0]
CANAL, CANAL_DARK, RIPPLE, FOAM, UNDER_BANK = colours("26a8b4", "20a0b0", "6cd0d4", "b8ece8", "126c88")
GRASS, GRASS_DARK, GRASS_LIGHT, TUFT = colours("b0d468", "a2c85c", "d0e488", "74a844")
LEAF, LEAF_DARK, LEAF_LIGHT, THICKET = colours("3c9050", "1c5c40", "68b858", "12382c")
EARTH, EARTH_DARK, PETAL, MARIGOLD = colours("96643c", "6c4428", "f8b8c8", "f8a838")
PAVING, PAVING_LIGHT, JOINT, WALL, SAND = colours("f0dcb0", "fceccc", "d4b480", "b48c5c", "f0dc98")
PLANK, PLANK_LIGHT, PLANK_DARK, BEAM = colours("e8ac60", "fcdca0", "a86c34", "442412")
RAFT, RAFT_LIGHT, RAFT_DARK = colours("5c3820", "74482a", "341e12")
PLAZA, PLAZA_DARK, TURQUOISE = colours("a84434", "742820", "40c8b8")
OBSIDIAN, GOLD_DARK = colours("34242c", "b07c28")
SKIN, SKIN_DARK, QUETZAL, QUETZAL_DARK = colours("e0a068", "b87444", "10b888", "087060")
