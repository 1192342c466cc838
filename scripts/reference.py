"""Write the schemas, the vocabulary pages and the table of ideas: `.venv/bin/python -m scripts.reference`.

A test fails while the committed ones are out of date.
"""

import json
import re
from pathlib import Path

from game.chromentum.dialect import chromentum_dialect
from game.chromentum.ideas.catalogue import IDEAS
from game.chromentum.level_schema import level_schema
from game.elarel.dialect import elarel_dialect
from game.mods.schema import mod_schema, reference_page

DOCS = Path(__file__).parent.parent / "docs"


def with_ideas(page: str) -> str:
    """The page, with the catalogue between its two comments."""
    lines = ["| Family | Name | Tier | Idea |", "|---|---|---|---|"]
    lines += [f"| {each.family} | `{name}` | {each.tier} | {each.sentence} |" for name, each in IDEAS.items()]
    before, opening, _, closing, after = re.split(r"(<!--.*?-->)", page)
    return "\n\n".join((before + opening, "\n".join(lines), closing + after))


def generated() -> dict[Path, str]:
    return {
        DOCS / "vocabulary.md": reference_page(chromentum_dialect, "modding.md"),
        DOCS / "elarel-vocabulary.md": reference_page(elarel_dialect, "elarel-mods.md"),
        DOCS / "ideas.md": with_ideas((DOCS / "ideas.md").read_text(encoding="utf-8")),
        DOCS / "schemas" / "level.json": json.dumps(level_schema(), indent=2) + "\n",
        DOCS / "schemas" / "mod.json": json.dumps(mod_schema(chromentum_dialect()), indent=2) + "\n",
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        print(f"wrote {path}")
