"""Names for generated levels, such as "Ashford's Slippery Court"."""

from random import Random

from components.chromentum.level import Level

_ADJECTIVES = {
    "slide": ("Slippery", "Frozen", "Polished", "Glassy", "Buttered"),
    "corner": ("Crooked", "Winding", "Rounded", "Twisted", "Devious"),
    "slide-corner": ("Swerving", "Dizzy", "Whirling", "Curling", "Giddy"),
    "ramp": ("Steep", "Tiered", "Lofty", "Sloping", "Rolling"),
    "fence": ("Guarded", "Divided", "Barred", "Gated", "Private"),
    "cover": ("Secret", "Shaded", "Veiled", "Sheltered", "Hidden"),
    "golds": ("Gilded", "Shared", "Twin", "Golden", "Friendly"),
    "chain": ("Crowded", "Clattering", "Linked", "Echoing", "Busy"),
}
_OTHER_ADJECTIVES = (
    "Curious Tinkered Uncanny Clockwork Strange Awkward Cunning Dusty Knotty Little Muddled Old Quiet "
    "Restless Sly Snug Stubborn Tangled Tidy Wayward"
)
_NOUNS = {
    "court": ("Court", "Plaza", "Cloister", "Yard", "Terrace", "Pavilion", "Garden", "Forum"),
    "circuit": ("Circuit", "Galleries", "Causeways", "Outposts", "Warren"),
    "hall": ("Hall", "Ballroom", "Arena", "Stage"),
    "room": ("Room", "Cellar", "Attic", "Vault", "Loft", "Chamber", "Annex", "Pantry", "Depot", "Den"),
}
# The halves of a surname.
_STARTS = (
    "Ald Amber Ash Bar Beck Bel Birch Black Brad Bram Brook Cal Carl Clay Cran Dal Dun Eld Elm Fair Fal Fen "
    "Fern Fox Gar Glen Gold Gran Hal Hart Haw Hazel Hol Kel Ken Kirk Lang Lark Lind Lock Mar Mel Mil Nor Oak "
    "Pem Pen Ral Red Rose Row Rush Sal Sel Stan Tal Thorn Wake Wal Wen Whit Win Wood Yar"
)
_ENDS = (
    "berry borne bridge bury by combe cott croft dale den don field ford gate grove ham hill holme hurst "
    "land ley low man mere mont more ridge shaw smith stead stone ton vale wall ward way well wick win worth"
)


def adjectives(mechanic: str) -> tuple[str, ...]:
    return _ADJECTIVES.get(mechanic) or tuple(_OTHER_ADJECTIVES.split())


def nouns(shape: str) -> tuple[str, ...]:
    return _NOUNS.get(shape, (shape.title(),))


def with_owner(title: str, level: Level, attempt: int = 0) -> str:
    """The title after one of 2,560 surnames, which the board decides. A surname that it had is dropped."""
    board = [(cell.elevation, [each.piece for each in cell.placements]) for _, cell in level.cells()]
    random = Random(f"{attempt} {level.width} {board}")
    surname = random.choice(_STARTS.split()) + random.choice(_ENDS.split())
    return f"{surname}'s " + title.rpartition("'s ")[2]
