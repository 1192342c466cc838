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
    def run(*arguments, defect=False):
        monkeypatch.setattr(sys, "argv", ["chromentum", *map(str, arguments)])
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main()
        if stopped.value.code == UNEXPECTED and not defect:
            raise stopped.value.__context__
        return CommandRun(stopped.value.code or 0, *capsys.readouterr())

    return run
