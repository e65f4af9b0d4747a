"""What is in the box, and what things cost."""

DISTRICT_TOKENS = (3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13)
FIRST_DEAL = 8
DOUBLES, SINGLES = 35, 6
BRIDGES = 11
ACTION_TOKENS = 12
HEIGHTS = (1, 2, 3, 4)
#: Temples of height 1 to 4 that each player receives in periods 1 and 2.
FIRST_TEMPLES, FURTHER_TEMPLES = (3, 3, 2, 1), (3, 2, 2, 2)
#: The neutral temples of a game for two, and the least distance between them, in columns plus rows.
NEUTRAL_HEIGHTS = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4)
NEUTRAL_GAP = 5

TURN_AP = 6
TELEPORT_AP = 5
SAVES_A_TURN = 2
QUIET_ROUNDS = 3
PALACE_POINTS = 5
