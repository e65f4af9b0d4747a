"""Every feature that the bot has."""

from bot.chat.features.absences import commands as absences
from bot.chat.features.board_score_history import board, history, score
from bot.chat.features.exploring import commands as exploring
from bot.chat.features.game_lists import my_games, server_tables
from bot.chat.features.help import commands as help
from bot.chat.features.hints import commands as hints
from bot.chat.features.leagues import commands as leagues
from bot.chat.features.leagues import place_offers, voiding_and_ending
from bot.chat.features.lessons import commands as lessons
from bot.chat.features.lobby import commands as lobby
from bot.chat.features.lobby import opening_tables, options_panel
from bot.chat.features.mexica import commands as mexica
from bot.chat.features.next_game import commands as next_game
from bot.chat.features.notes import commands as notes
from bot.chat.features.puzzles import commands as puzzles
from bot.chat.features.records import exporting, importing
from bot.chat.features.reviews import commands as reviews
from bot.chat.features.settings import personal_settings, server_settings
from bot.chat.features.stats import commands as stats
from bot.chat.features.tikal import autobid
from bot.chat.features.tikal import commands as tikal
from bot.chat.features.turns import commands as turns
from bot.chat.features.turns import table_button
from bot.chat.features.votes import commands as votes
from bot.chat.features.votes import proposals

FEATURES = (
    absences.FEATURE,
    board.FEATURE,
    history.FEATURE,
    score.FEATURE,
    my_games.FEATURE,
    server_tables.FEATURE,
    help.FEATURE,
    hints.FEATURE,
    leagues.FEATURE,
    place_offers.FEATURE,
    voiding_and_ending.FEATURE,
    lessons.FEATURE,
    lobby.FEATURE,
    opening_tables.FEATURE,
    options_panel.FEATURE,
    mexica.FEATURE,
    next_game.FEATURE,
    notes.FEATURE,
    exploring.FEATURE,
    puzzles.FEATURE,
    exporting.FEATURE,
    importing.FEATURE,
    reviews.FEATURE,
    personal_settings.FEATURE,
    server_settings.FEATURE,
    stats.FEATURE,
    autobid.FEATURE,
    tikal.FEATURE,
    turns.FEATURE,
    table_button.FEATURE,
    votes.FEATURE,
    proposals.FEATURE,
)
