"""Moving records to a new key, and the keys that release 0.1.0 made of the whole text of a level's mods."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

from components.core.catalogue import ModInfo
from components.core.faults import Fault
from game.mods.source import manifests_in, read_mod
from game.storage.paths import SHIPPED_MODS, user_levels, user_mods
from game.storage.profile_store import Value
from game.storage.profiles import EVERYONE, Profile, Profiles

# A category that all players share: by the digest of a mod's rules, those of its text when they were noted.
MOD_TEXTS = "mod-texts"
_NOTED = "noted"
# The shipped mods as they were released, so that their text is free to change.
RELEASED_MODS = {
    "booster": "8e2e72a6b7ac1ab3bf2ac26e843db3f7ca1b126bce880667d40e189ef165a4f9",
    "burrow": "e5a77aad30c9c0c095b2cfd0a5cc72d018851de07ab480773258ee6b416c7f68",
    "conveyor": "363538d069abcf58a94066f05e365c5e623732aa272ab55aacd76733b377ce5a",
    "crumbling": "4338e9e6b0b325340c15c1d5091c6fc2f17deaabe855bca9e843d952832aa3fa",
    "gold-only": "e21ba650a11f0c98b46e779bb27c22b40432fd6539c0468d06812690377709c0",
    "magnet": "aefeff7b8fd3b6ae90703ea993caac2c035fb72b948592616d886b968cb1623c",
    "one-way": "1a6647a57e259b7042002e02996ef35b53a95d7dd04578f8c8a2751a0416aef8",
    "paint": "44dc569e03b745214c1a8bfd82523b608073132a66f2c2c6113f624726563cb7",
    "pit": "debc3c3dc6e3c09d510da695d78ac785d21db47c3546736887c3d0a01d0c2fc0",
    "pressure-plate": "d3e1d9376fd7fc2e006db451766d898a74a6bd875da7847d2a3005bb35dd5718",
    "teleporter": "97674e1825a74caf55e17f90b6ec71f4b428037b957836420bfce6a89bce4ebb",
}


def note_mod_texts(profiles: Profiles) -> None:
    """Once, before the player can change a tooltip or a colour and so lose the way to the records."""
    if profiles.shared.get(MOD_TEXTS, _NOTED):
        return
    texts: dict[str, list[str]] = {}
    for root in (user_mods(), user_levels()):
        # The patterns, unlike rglob, follow links.
        for folder in (each for depth in range(1, 4) for each in root.glob("*/" * depth)):
            with suppress(Fault, OSError):
                if manifests_in(folder):
                    info = read_mod(folder).info
                    texts.setdefault(info.digest, []).append(info.text_digest)
    for rules, digests in texts.items():
        profiles.shared.put(MOD_TEXTS, rules, {"texts": digests})
    profiles.shared.put(MOD_TEXTS, _NOTED, {_NOTED: True})


def released_texts(profile: Profile, mods: Sequence[ModInfo]) -> list[list[str]]:
    """Each list of text digests that these mods may have had when a record was filed."""
    noted = Profile(profile.store, EVERYONE, "").all(MOD_TEXTS)
    lists: list[list[str]] = [[]]
    for mod in mods:
        texts = [mod.text_digest, *noted.get(mod.digest, {}).get("texts", ())]
        if mod.folder.parent == SHIPPED_MODS.resolve() and mod.name in RELEASED_MODS:
            texts.append(RELEASED_MODS[mod.name])
        lists = [[*start, text] for start in lists for text in dict.fromkeys(texts)][:64]
    return lists


def refile(
    profile: Profile,
    categories: Iterable[str],
    old_keys: Iterable[str],
    key: str,
    merge: Callable[..., Value],
) -> None:
    """Move values to `key`. `merge` is given the category, any value that is there, and the old one."""
    old_keys = set(old_keys) - {key}
    for category in categories:
        for old_key, old in profile.all(category).items():
            if old_key in old_keys:
                profile.update(category, key, partial(merge, category, old=old))
                profile.delete(category, old_key)
