"""A recipe for each sound effect, and a livelier one for those that Cuteness changes."""

from collections.abc import Callable, Iterable

from systems.audio.synth import Wave, bell, glide, harp, hiss, marimba, mix, reverberate, shaped, steel


def _run(
    instrument: Callable[[float], Wave], notes: Iterable[float], gap: float, loudness: float = 0.4
) -> Wave:
    return mix(*((index * gap, loudness, instrument(note)) for index, note in enumerate(notes)))


def _thud(note: float, seconds: float = 0.16) -> Wave:
    return mix(
        (0, 0.55, glide((note + 10, note, note - 3), seconds, decay=20)), (0, 0.2, hiss(0.05, 900, decay=50))
    )


def _chirp(plain: str, notes: Iterable[float], seconds: float, start: float = 0.02) -> Callable[[], Wave]:
    """The plain sound, with a Chromate's voice on top."""
    return lambda: mix((0, 0.85, PLAIN[plain]()), (start, 0.22, glide(notes, seconds, decay=4, voice=1)))


def _cheer() -> Wave:
    voices = [
        (0.12 + 0.09 * index, 0.13, glide((note - 5, note, note + 2, note), 0.3, decay=3, voice=1))
        for index, note in enumerate((79, 84, 88, 84, 91))
    ]
    return mix((0, 1, PLAIN["win"]()), *voices)


PLAIN: dict[str, Callable[[], Wave]] = {
    # Menus.
    "click": lambda: 0.35 * marimba(81, 0.12),
    "tick": lambda: 0.16 * marimba(88, 0.05),
    "toggle": lambda: _run(lambda note: marimba(note, 0.1), (79, 86), 0.045, 0.28),
    "back": lambda: _run(lambda note: marimba(note, 0.14), (79, 72), 0.06, 0.28),
    "open": lambda: _run(lambda note: marimba(note, 0.2), (72, 79), 0.06, 0.26),
    "refuse": lambda: _run(lambda note: glide((note, note - 1), 0.11, voice=1), (52, 49), 0.1, 0.3),
    "save": lambda: _run(lambda note: bell(note, 0.5), (79, 84), 0.08, 0.28),
    "place": lambda: mix((0, 0.35, marimba(67, 0.1)), (0, 0.1, hiss(0.03, 2500, decay=70))),
    "erase": lambda: 0.25 * hiss(0.12, 1600, decay=16, attack=0.02),
    "clack": lambda: 0.22 * steel(94),
    # The board.
    "select": lambda: 0.3 * marimba(76, 0.16),
    "jump": lambda: 0.28 * glide((55, 67, 70), 0.14, decay=10),
    "move": lambda: 0.24 * hiss(0.22, 520, decay=5, attack=0.05),
    "shoot": lambda: mix((0, 0.7, _thud(52)), (0, 0.25, hiss(0.26, 1500, decay=9, attack=0.02))),
    "tilt": lambda: mix((0, 0.4, hiss(0.4, 260, decay=3, attack=0.08)), (0, 0.25, glide((40, 45), 0.35))),
    "roll": lambda: mix((0, 0.2, hiss(0.2, 240, attack=0.05)), (0, 0.04, hiss(0.2, 900, attack=0.05))),
    "slide": lambda: 0.08 * hiss(0.22, 3800, attack=0.06),
    "corner": lambda: mix((0, 0.16, hiss(0.18, 1100, attack=0.06)), (0.03, 0.1, steel(84, 0.08))),
    "ramp": lambda: mix((0, 0.14, glide((55, 47), 0.22, decay=3)), (0, 0.14, hiss(0.22, 420, attack=0.05))),
    "strike": lambda: mix(
        (0, 0.6, steel(96)), (0, 0.25, hiss(0.02, 5000, decay=120)), (0, 0.25, _thud(60, 0.07))
    ),
    "bump": lambda: _thud(43),
    "stop": lambda: 0.3 * _thud(55, 0.08),
    "circle": lambda: _run(lambda note: bell(note, 0.7), (84, 91), 0.06, 0.26),
    "undo": lambda: 0.26 * glide((76, 71, 64), 0.13, decay=8),
    "redo": lambda: 0.26 * glide((64, 71, 76), 0.13, decay=8),
    "restart": lambda: _run(lambda note: marimba(note, 0.25), (84, 79, 76, 72), 0.05, 0.28),
    "pause": lambda: _run(lambda note: marimba(note, 0.16), (72, 72), 0.09, 0.24),
    "hint": lambda: _run(lambda note: bell(note, 0.8), (88, 93, 100), 0.07, 0.2),
    "endless": lambda: _run(lambda note: harp(note, 0.6), (69, 72, 75, 72, 69, 72, 75), 0.11, 0.3),
    "boost": lambda: mix(
        (0, 0.24, glide((60, 72, 86), 0.22, decay=4)), (0, 0.16, hiss(0.25, 2600, attack=0.1))
    ),
    "chime": lambda: 0.4 * bell(86, 0.9),
    "paint": lambda: mix((0, 0.22, hiss(0.14, 1700, decay=18)), (0.02, 0.28, glide((58, 74, 66), 0.12))),
    "teleport": lambda: 0.25 * glide((60, 84, 72, 96), 0.3, decay=4),
    "gate": lambda: mix((0, 0.4, steel(72, 0.06)), (0.07, 0.45, steel(65, 0.09))),
    "fall": lambda: mix((0, 0.25, glide((79, 67, 48), 0.4, decay=2)), (0.36, 0.6, _thud(38))),
    "crumble": lambda: mix(*((0.035 * n, 0.3, hiss(0.14, 3400 - 600 * n, decay=26)) for n in range(5))),
    # Rewards.
    "win": lambda: reverberate(
        mix(
            (0, 1, _run(bell, (72, 76, 79, 84), 0.1, 0.3)),
            (0.4, 1, _run(harp, (48, 60, 67, 76, 88), 0.02, 0.24)),
        ),
        1.0,
        0.3,
    ),
    "silver": lambda: reverberate(_run(bell, (79, 86), 0.12, 0.32), 0.8, 0.3),
    "gold": lambda: reverberate(_run(bell, (79, 84, 88, 91, 96, 100), 0.07, 0.24), 1.2, 0.4),
    "unlock": lambda: reverberate(_run(harp, (60, 65, 69, 72, 77, 81, 84, 89), 0.06, 0.3), 1.2, 0.35),
    # elarel.
    "step": lambda: mix((0, 0.22, hiss(0.06, 700, decay=45)), (0, 0.16, _thud(50, 0.06))),
    "dig": lambda: mix((0, 0.28, hiss(0.13, 1300, decay=18)), (0.04, 0.2, hiss(0.1, 500, decay=20))),
    "push": lambda: mix((0, 0.4, hiss(0.2, 200, attack=0.04)), (0, 0.08, hiss(0.2, 1400, attack=0.04))),
    "collect": lambda: _run(lambda note: bell(note, 0.45), (88, 95), 0.06, 0.28),
    "arrow": lambda: mix((0, 0.2, hiss(0.2, 3000, decay=8, attack=0.04)), (0, 0.2, harp(57, 0.15))),
    "splash": lambda: mix((0, 0.3, hiss(0.4, 2200, decay=8)), (0.03, 0.2, glide((62, 79), 0.09))),
    "growl": lambda: 0.35 * glide((38, 41, 37, 40, 35), 0.4, decay=2, voice=2),
    "explode": lambda: mix(
        (0, 0.6, hiss(0.8, 140, decay=4)), (0, 0.3, hiss(0.5, 1200, decay=9)), (0, 0.5, _thud(34))
    ),
    "lose": lambda: reverberate(_run(harp, (67, 63, 60, 55, 48), 0.15, 0.38), 0.9, 0.3),
}

CUTE: dict[str, Callable[[], Wave]] = {
    "select": _chirp("select", (76, 81, 84), 0.12),
    "jump": _chirp("jump", (72, 84, 88, 84), 0.2),
    "move": _chirp("move", (72, 76, 74, 79), 0.18),
    "shoot": _chirp("shoot", (74, 86, 89, 88), 0.3),
    "tilt": _chirp("tilt", (72, 79, 77, 70), 0.34, 0.08),
    "corner": _chirp("corner", (81, 86, 83), 0.13),
    "ramp": _chirp("ramp", (88, 86, 79), 0.22),
    "strike": _chirp("strike", (86, 91, 83), 0.11, 0.03),
    "bump": _chirp("bump", (71, 69, 62), 0.13, 0.04),
    "stop": _chirp("stop", (76, 72), 0.08),
    "circle": _chirp("circle", (79, 84, 83, 91), 0.22, 0.08),
    "undo": _chirp("undo", (84, 79, 81), 0.15),
    "fall": _chirp("fall", (91, 89, 84, 70), 0.42),
    "win": _cheer,
}


def effect(name: str, cute: bool) -> Wave:
    return shaped((CUTE if cute and name in CUTE else PLAIN)[name](), 0.0005, 0.005)
