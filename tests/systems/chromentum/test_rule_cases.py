import json
from pathlib import Path

import pytest

from tests.boards import played, tiles

CASES = [json.loads(line) for line in Path(__file__).with_name("rules.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=[case["shows"] for case in CASES])
def test_recorded_case(case):
    with played(case["board"], " ".join(case["play"]), ", ".join(case["actions"])) as session:
        result = {"outcome": session.outcome, "actions": session.actions, "work": session.work}
        if session.outcome != "endless":
            result |= {"gold": tiles(session, "gold"), "silver": tiles(session, "silver")}
    assert result == case["expect"]
