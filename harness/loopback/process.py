"""`sacbe run` as a process of its own."""

import asyncio
import os
import signal
import sys
from pathlib import Path

from harness.loopback.faults_in_log import faults_in

ROOT = Path(__file__).parents[2]
#: For what should come at once. Only a failing test waits this long.
PATIENCE = 120
#: A file beside the database that, if it is there, holds the seconds which each write takes.
SLOW_DISK = "slow-disk"


class Process:
    def __init__(self, process, log):
        self._process, self._log = process, log

    @classmethod
    async def start(cls, database, address, token, *, draws, settings):
        """It sees none of the user's settings or files."""
        folder, log = database.parent, database.with_name("sacbe.log")
        environment = {"PATH": os.defpath, "HOME": str(folder), "PYTHONPATH": str(ROOT)}
        environment |= {"DISCORD_TOKEN": token, "SACBE_DATABASE": str(database)} | settings
        command = [
            sys.executable,
            "-m",
            "harness.loopback.launcher",
            address,
            *([] if draws else ["--blank"]),
        ]
        with log.open("w") as output:
            process = await asyncio.create_subprocess_exec(
                *command,
                cwd=folder,
                env=environment,
                stdin=asyncio.subprocess.PIPE,
                stdout=output,
                stderr=output,
            )
        return cls(process, log)

    @property
    def output(self):
        return self._log.read_text()

    @property
    def is_running(self):
        return self._process.returncode is None

    @property
    def faults(self):
        return faults_in(self.output)

    async def status(self):
        """Waits for it to end."""
        return await asyncio.wait_for(self._process.wait(), PATIENCE)

    async def terminate(self):
        self._process.send_signal(signal.SIGTERM)
        return await self.status()

    def strike(self):
        """SIGKILL, without waiting for the end."""
        self._process.kill()

    async def kill(self):
        if self.is_running:
            self.strike()
            await self.status()
