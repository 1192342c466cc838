"""One run of `check` reports each of a file's faults, whichever others it has, and nothing else."""

from itertools import combinations
from random import Random

import pytest

from game.commands.checking import check_path

# Each line is sound, or else a pair of its sound and its faulty form.
MOD = [
    ("title: Trial", "titel: Trial"),
    ("description: A trial", "description: [a, b]"),
    "variables:",
    ("  keys: {max: 3}", "  keys: {default: 5, max: 3}"),
    "  spare: 0",
    ("win: keys > 2", "win: keys > (2"),
    "actions:",
    "  shove:",
    ("    pick: [Chromate, direction]", "    pick: [Chromat, direction]"),
    ("    if: {clear: onward}", "    if: {clear: onwards}"),
    ("    do: {step: onward}", "    do: {stepp: onward}"),
    ("    work: 2", "    work: 200"),
    ("    key: J", "    key: JJ"),
    ("    title: Shove", "    titel: Shove"),
    "components:",
    "  Zed:",
    "    fields:",
    ("      n: 1", "      n: one"),
    ("    when_entered:", "    when_enterd:"),
    ("      - if: rolling", "      - if: roling"),
    "        then:",
    "          - roll:",
    ("              heading: north", "              heading: nrth"),
    ("              momentum: n", "              momentum: speed"),
    "          - set:",
    ("              n: 2", "              count: 2"),
    ("              spare: 1", "              spare: many"),
    "      - each:",
    ("          Circle:", "          Circl:"),
    ("            - fire: go", "            - fire: explode"),
    "    behaviours:",
    ("      go: stop", "      go: {stop: 1}"),
    ("      other: stop", "      2 words: stop"),
    "pieces:",
    "  zed:",
    ("    parent: floor", "    parent: flor"),
    ("    glyph: Z", "    glyph: ZZ"),
    ("    tooltip: Hello", "    tooltp: Hello"),
    ("    look: {colour: red}", "    look: {colour: redd}"),
    "    components:",
    ("      Zed: {}", "      Zed: {size: 1}"),
    "  child:",
    "    parent: zed",
    ("    components: [Zed]", "    components: [Nothing]"),
]
LEVEL = [
    ("name: Trial", "nmae: Trial"),
    ("intro: Hello", "intro: [a, b]"),
    ("actions: [move]", "actions: [move]"),
    ("camera: {pitch: 40}", "camera: {pitch: 400}"),
    ("theme: ''", "theme: no-such-theme"),
    ("variables: {}", "variables: {keys: 1}"),
    ("board: |", "bord: |"),
    ("  .G . .g", "  .G ? .g"),
    ("  . . .", "  . . . ."),
    ("  . . .", "  . .9 ."),
    "  . . .",
    ("solution: a1-c1", "solution: sideways"),
]
NOTES = [
    ("name: Trial", "nmae: Trial"),
    ("intro: Hello", "intro: [a, b]"),
    ("proved: false", "proved: perhaps"),
    ("solution: RR", "solution: RQ"),
]
MAP = [
    "@ c H",
    ("p", "p §"),
    ("  p", "@ p"),
    ("{b(0, 1), b(1, 2)}", "{b(0, 1), b(9, 9)}"),
    ("{b(0, 1), b(1, 2)}", "{b(0, 1); b(1, 2)}"),
]
MANIFEST = [
    ("name: Trial", "nmae: Trial"),
    ("unsolved_allowed: 2", "unsolved_allowed: none"),
    "levels:",
    "  - one.yaml",
    ("  - two.yaml", "  - absent.yaml"),
]
FILES = {
    "mod": {"mod.yaml": MOD},
    "level": {"one.yaml": LEVEL},
    "map": {"one.txt": MAP, "one.yaml": NOTES},
    "levelset": {
        "levelset.yaml": MANIFEST,
        "one.yaml": LEVEL[6:],
        "two.yaml": LEVEL[6:7] + ["  .G . .g"] * 3,
    },
}


def mixes(files):
    spots = [
        (name, number)
        for name, lines in files.items()
        for number, line in enumerate(lines, 1)
        if isinstance(line, tuple) and line[0] != line[1] and name != "two.yaml"
    ]
    random, pairs = Random(1), list(combinations(spots, 2))
    some = [random.sample(spots, random.randint(3, len(spots))) for _ in range(12)]
    return [[], *([each] for each in spots), *random.sample(pairs, min(len(pairs), 40)), *some, spots]


@pytest.mark.parametrize("kind", FILES)
def test_every_mix_of_faults_is_reported_whole(kind, tmp_path):
    for number, faulty in enumerate(mixes(FILES[kind])):
        (folder := tmp_path / f"trial{number}").mkdir()
        for name, lines in FILES[kind].items():
            chosen = (
                line if isinstance(line, str) else line[(name, at) in faulty]
                for at, line in enumerate(lines, 1)
            )
            (folder / name).write_text("\n".join(chosen) + "\n", encoding="utf-8")
        target = folder / next(iter(FILES[kind])) if kind in ("level", "map") else folder
        faults = [fault for finding in check_path(target) for fault in finding.faults]
        assert {(each.file.name, each.line) for each in faults} == set(faulty), "\n".join(map(str, faults))


def test_a_missing_mod_hides_no_other_fault_and_brings_no_more(tmp_path):
    level = tmp_path / "one.yaml"
    level.write_text("mods: [absent]\nactions: [shove]\nintro: [a]\nboard: |\n  .G Z .g\n  . . .\n  . .9 .\n")
    (finding,) = check_path(level)
    assert sorted(fault.line for fault in finding.faults) == [1, 3, 7]


def test_a_fault_in_the_keys_does_not_hide_a_solution_that_fails(tmp_path):
    level = tmp_path / "one.yaml"
    level.write_text("nmae: Trial\nboard: |\n  .G . .g\n  . . .\n  . . .\nsolution: a1-b1\n")
    (finding,) = check_path(level)
    assert [fault.line for fault in finding.faults] == [1, 6]


def test_a_manifest_that_is_no_yaml_does_not_hide_the_levels(tmp_path):
    (tmp_path / "levelset.yaml").write_text("name: [\n")
    (tmp_path / "one.yaml").write_text("board: |\n  .G ? .g\n  . . .\n  . . .\n")
    files = [fault.file.name for finding in check_path(tmp_path) for fault in finding.faults]
    assert files == ["levelset.yaml", "one.yaml"]
