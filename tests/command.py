"""Running the console script in this process."""

import json
import sys
from dataclasses import dataclass

import pytest

from game.cli.common import UNEXPECTED
from game.cli.main import main


@dataclass
class CommandRun:
    """The status and output of one command."""

    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def command(capsys, monkeypatch):
    """A command gives what it would with the kernels compiled, even if no test has needed them yet."""
    monkeypatch.setattr("game.chromentum.commands.COMMAND_STAND_IN", 0)
    monkeypatch.setattr("game.cli.compile_notice._say", lambda words: None)

    def run(*arguments, defect=False):
        monkeypatch.setattr(sys, "argv", ["chromentum", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main()
        if stopped.value.code == UNEXPECTED and not defect:
            raise stopped.value.__context__
        return CommandRun(stopped.value.code or 0, *capsys.readouterr())

    return run
