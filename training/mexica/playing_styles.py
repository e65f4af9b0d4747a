"""Playing styles for Mexica. Each adds tastes to the computer's evaluation, which makes games more varied."""

#: By style, the points that it adds to a position for each unit of a measure, such as a token held.
TASTES = {
    # Founds and builds at once, to end each period before its rivals have spent what they hold.
    "rusher": {"shown": -2.0, "temples": -2.0},
    # Corners the action tokens, and keeps its storeys for the last word.
    "hoarder": {"tokens": 0.8, "storeys": 0.4},
    # Builds on the open land early, and uses up the canal tiles before that is divided.
    "squatter": {"open height": 1.0, "tiles": -0.8},
}
