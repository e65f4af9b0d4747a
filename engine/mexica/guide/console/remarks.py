"""The lines of a page that say what a key does."""

from engine.words import Text, say, semicolons

REMARK = say("{subject}: {facts}.", context="a choice, and what it does")


def remark(subject: Text, *facts: Text) -> Text:
    """Reads "Temple 3: ties at 3; spends 1 action token." Nothing if there is no fact."""
    return REMARK(subject=subject, facts=semicolons(*facts)) if any(facts) else ""
