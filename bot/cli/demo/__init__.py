"""`sacbe demo`: the real bot on simcord's simulated server, in simcord's browser page."""

from bot.cli.demo.command import demo

__all__ = ["demo"]
