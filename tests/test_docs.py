"""The manual's examples run, its links lead somewhere, and its generated pages are current."""

import re
import shlex
from pathlib import Path

import pytest

from scripts.reference import generated

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
EXAMPLE = re.compile(r"^```(console|python)$", re.MULTILINE)
STATUSES = {"": 0, "fails": 1, "refused": 2}
WITH_EXAMPLES = [page for page in PAGES if EXAMPLE.search(page.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_examples_do_what_the_page_says(page, command, tmp_path, monkeypatch, capsys):
    """A block with a title is a file. The lines under a command are part of its output.

    A command marked `# refused` has an illegal Action as its last, and one marked `# fails` finds a fault.
    """
    monkeypatch.chdir(tmp_path)
    compared = 0
    for language, title, body in BLOCK.findall(page.read_text(encoding="utf-8")):
        if title:
            Path(title).parent.mkdir(parents=True, exist_ok=True)
            Path(title).write_text(body, encoding="utf-8")
        elif language == "console":
            for example in body.split("$ chromentum ")[1:]:
                line, *expected = example.splitlines()
                line, _, mark = line.partition("  # ")
                words = shlex.split(line)
                run = command(*words)
                assert run.status == STATUSES[mark], run.err
                if mark == "refused":
                    assert words[-1] in run.err
                printed = (run.out + run.err).splitlines()
                assert [each for each in expected if each not in printed] == [], run.out + run.err
                compared += len(expected)
        elif language == "python":
            capsys.readouterr()
            exec(body, {})
            expected = re.findall(r"print\(.*\)  # (.*)", body)
            assert capsys.readouterr().out.splitlines() == expected
            compared += len(expected)
    assert compared


def anchors(page):
    headings = re.findall(r"^#+ (.+)", BLOCK.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    text = re.sub(r"`[^`]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
    for link in re.findall(r"\]\((?!http)(.+?)\)", text):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_generated_pages_are_current():
    stale = [path.name for path, text in generated().items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run .venv/bin/python -m scripts.reference"
