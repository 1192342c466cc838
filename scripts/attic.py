"""Replace and reorder shipped levels so that no player loses a board, a star or an open level.

    python -m scripts.attic replace OLD NEW [OLD NEW ...]   put each file NEW in the place of a shipped level
    python -m scripts.attic reorder SET LEVEL ...           give every level of a set, by number or by name
    python -m scripts.attic exchange ONE OTHER              swap two shipped levels, of any sets
    python -m scripts.attic check                           every released board is there, and has one heir

A released board goes to levels/attic-SET, and its replacement names it under `replaces`. Afterwards, run
scripts/record_proofs.py.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from components.core.faults import Fault
from game.chromentum.editor.sets import slug
from game.chromentum.files.level import parse_level, read_level
from game.chromentum.files.level_digest import level_digest
from game.chromentum.progress.released import ReleasedCampaign, ReleasedLevel
from game.mods.carried import CARRYING_FORMAT
from game.storage.atomic import write_atomically
from game.storage.comments import with_entries
from game.storage.levelset import ATTIC, MANIFEST, Levelset, read_levelset, write_levelset
from game.storage.paths import SHIPPED_LEVELS
from game.storage.yaml_document import format_document

_NUMBER = re.compile(r"^[0-9]+-")


def _unnumbered(path: Path) -> str:
    return _NUMBER.sub("", path.stem)


def _digest(path: Path) -> str:
    return level_digest(*read_level(path))


def _set_of(path: Path, campaign: ReleasedCampaign) -> Levelset:
    if path.parent.name not in campaign.sets or path.name not in read_levelset(path.parent).levels:
        raise Fault("is not a level of a released set", path)
    return read_levelset(path.parent)


def _origin(path: Path, campaign: ReleasedCampaign) -> ReleasedLevel | None:
    level, catalogue = read_level(path)
    return campaign.by_digest.get(level_digest(level, catalogue)) or campaign.by_label.get(level.replaces)


def _rewrite(levelset: Levelset, levels: Sequence[tuple[str, bytes]]) -> list[Path]:
    """Give the set these levels, each a name and a file's content, numbered in order."""
    names = tuple(f"{number:02}-{name}.yaml" for number, (name, _) in enumerate(levels, 1))
    for name, (_, content) in zip(names, levels, strict=True):
        write_atomically(levelset.folder / name, content)
    write_levelset(rewritten := replace(levelset, levels=names))
    for path in set(levelset.paths) - set(rewritten.paths):
        path.unlink()
    return rewritten.paths


def _put(old: Path, name: str, content: bytes) -> Path:
    levelset = read_levelset(old.parent)
    levels = [(name, content) if p == old else (_unnumbered(p), p.read_bytes()) for p in levelset.paths]
    return _rewrite(levelset, levels)[levelset.paths.index(old)]


def _retire(path: Path, origin: ReleasedLevel, campaign: ReleasedCampaign) -> None:
    """The manifest lists no levels, so that retiring one changes no other file."""
    target, title = origin.attic_path(campaign.root), campaign.sets[origin.folder].title
    manifest = {
        "format": 1,
        "name": f"{title} Attic",
        "order": list(campaign.sets).index(origin.folder) + 1,
        "description": f"Levels that once stood in {title}. A star here counts for the replacement.",
    }
    write_atomically(target.parent / MANIFEST, format_document(manifest))
    write_atomically(target, path.read_bytes())


def replace_level(old: Path, new: Path) -> Path:
    """A replacement can itself be replaced, or the retired level brought back. Returns the new file."""
    campaign = ReleasedCampaign(old.parent.parent)
    _set_of(old, campaign)
    if (origin := _origin(old, campaign)) is None:
        raise Fault("is no released board, and replaces none; restore it with git first", old)
    level, catalogue = read_level(new)
    released = campaign.by_digest.get(level_digest(level, catalogue))
    if released not in (None, origin):
        raise Fault(f"is the released board {released and released.label}; use reorder or exchange", new)
    content = re.sub(rb"(?mi)^replaces:.*\n", b"", new.read_bytes())
    if not released:
        content = with_entries(content, {"format": CARRYING_FORMAT, "replaces": origin.label})
    if parse_level(content, near=new).level.replaces != ("" if released else origin.label):
        raise Fault("cannot take the key 'replaces'; write it with one key on each line", new)
    if not released and _digest(old) == origin.digest:
        _retire(old, origin, campaign)
    placed = _put(old, slug(level.name, _unnumbered(old)), content)
    if released and (retired := origin.attic_path(campaign.root)).exists():
        retired.unlink()
        if not read_levelset(retired.parent).levels:
            (retired.parent / MANIFEST).unlink()
            retired.parent.rmdir()
    return placed


def reorder_set(folder: Path, order: Sequence[str]) -> list[Path]:
    """`order` gives each level by its number, its file's name, or that without the number."""
    levelset, paths = read_levelset(folder), []
    if folder.name.startswith(ATTIC):
        raise Fault("keeps the released names and order", folder)
    for word in order:
        named = [
            path
            for number, path in enumerate(levelset.paths, 1)
            if (
                int(word) == number if word.isdecimal() else Path(word).stem in (path.stem, _unnumbered(path))
            )
        ]
        if len(named) != 1:
            raise Fault(f"has {len(named)} levels called {word}", folder)
        paths += named
    if wrong := [path.stem for path in levelset.paths if paths.count(path) != 1]:
        raise Fault(f"needs each of its levels once, which is not so for {', '.join(wrong)}", folder)
    return _rewrite(levelset, [(_unnumbered(path), path.read_bytes()) for path in paths])


def exchange_levels(one: Path, other: Path) -> list[Path]:
    campaign = ReleasedCampaign(one.parent.parent)
    levelset, _ = _set_of(one, campaign), _set_of(other, campaign)
    if one.parent == other.parent:
        return reorder_set(one.parent, [{one: other, other: one}.get(p, p).name for p in levelset.paths])
    first, second = ((_unnumbered(path), path.read_bytes()) for path in (one, other))
    return [_put(one, *second), _put(other, *first)]


def lineage_faults(root: Path) -> Iterator[str]:
    """Whatever would cost a player of the release a board or a star."""
    campaign, heirs, retired = ReleasedCampaign(root), Counter[str](), set()
    for path in (path for name in campaign.sets for path in read_levelset(root / name).paths):
        level, catalogue = read_level(path)
        own, old = (
            campaign.by_digest.get(level_digest(level, catalogue)),
            campaign.by_label.get(level.replaces),
        )
        heirs.update(each.label for each in (own, old) if each)
        if level.replaces and (own or not old):
            yield f"{path}: cannot replace {level.replaces}"
        elif old:
            retired.add(attic := old.attic_path(root))
            listed = attic.exists() and attic in read_levelset(attic.parent).paths
            if not listed or _digest(attic) != old.digest:
                yield f"{path}: replaces {old.label}, whose board is not in {attic}"
    for label in campaign.by_label:
        if heirs[label] != 1:
            yield f"{label}: {heirs[label]} levels are or replace this released board, and one must"
    for path in sorted(set(root.glob(f"{ATTIC}*/[0-9]*.yaml")) - retired):
        yield f"{path}: is in the Attic, and nothing replaces it"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("command", choices=("replace", "reorder", "exchange", "check"))
    parser.add_argument("words", nargs="*")
    options = parser.parse_args()
    paths = [Path(word).resolve() for word in options.words]
    try:
        if options.command == "check":
            faults = list(lineage_faults(SHIPPED_LEVELS))
            print(*faults or ["Every released board is there, and has one heir."], sep="\n")
            return int(bool(faults))
        if options.command == "replace" and paths and len(paths) % 2 == 0:
            for old, new in zip(paths[::2], paths[1::2], strict=True):
                print(replace_level(old, new))
        elif options.command == "reorder" and paths:
            print(*reorder_set(SHIPPED_LEVELS / paths[0].name, options.words[1:]), sep="\n")
        elif options.command == "exchange" and len(paths) == 2:
            print(*exchange_levels(*paths), sep="\n")
        else:
            parser.error(f"{options.command} takes other arguments; see --help")
    except Fault as fault:
        print(fault, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
