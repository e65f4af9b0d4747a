from harness.loopback.faults_in_log import faults_in

CONNECTING = """2026-01-01 00:00:00 ERROR discord.shard: Failed to connect for shard_id: 0. Retrying...
Traceback (most recent call last):
  File "shard.py", line 1, in launch_shard
"""


def test_a_connection_that_discord_py_mends_is_weather_unless_code_is_to_blame():
    weather = CONNECTING + "discord.gateway.ReconnectWebSocket: 0\n"
    fault = CONNECTING + "AttributeError: no such thing\n"
    assert faults_in(weather + fault + weather) == [fault]


def test_a_warning_without_a_cause_is_a_fault():
    warning = "2026-01-01 00:00:00 WARNING bot.delivery.outbox: A notice failed: {}\n"
    assert faults_in(warning.format("TimeoutError()") + warning.format(None)) == [warning.format(None)]
