"""Measuring, wrapping and rasterising text. Sizes here are in pixels."""

import re
import string
from collections import deque
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby

from PIL import Image, ImageFont

from game.storage.paths import ASSETS

FONTS = ASSETS / "fonts"

# The bundled font has Latin, Greek and Cyrillic. Other scripts borrow the first of these that has them.
SYSTEM_FONTS = (
    "DejaVuSans.ttf",
    "NotoSansCJK-Regular.ttc",
    "DroidSansFallbackFull.ttf",
    "NotoSansDevanagari-Regular.ttf",
    "NotoSansThai-Regular.ttf",
    "FreeSerif.ttf",
    "Arial Unicode.ttf",
    "segoeui.ttf",
    "seguisym.ttf",
    "msyh.ttc",
    "malgun.ttf",
    "Nirmala.ttf",
)
SPACE = 0.27  # of the font size; the font's own is too narrow in small print
ASCENT, HEIGHT = 1.1, 1.5  # of a rasterised line, as multiples of the font size
_COMMON_LETTERS = string.ascii_lowercase + string.digits + ".,:-" + string.ascii_uppercase
_LETTERS_A_FRAME = 3

# Of the sizes that have been shown, the newest last. Dragging a window's edge goes through many.
_letters_to_draw: deque[tuple[ImageFont.FreeTypeFont, str]] = deque(maxlen=24 * len(_COMMON_LETTERS))


@lru_cache(maxsize=96)
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


@cache
def _installed(name: str) -> str | None:
    try:
        return str(ImageFont.truetype(name).path)
    except OSError:
        return None


def _has_glyph(file: str, character: str) -> bool:
    font = _font(file, 16)
    return bytes(font.getmask(character)) != bytes(font.getmask("\U0010ffff"))


@lru_cache(maxsize=4096)
def _file_for(character: str, bold: bool) -> str:
    own = str(FONTS / ("Manrope-ExtraBold.ttf" if bold else "Manrope-Medium.ttf"))
    if character.isascii() or _has_glyph(own, character):
        return own
    return next((file for file in map(_installed, SYSTEM_FONTS) if file and _has_glyph(file, character)), own)


def _features(font: ImageFont.FreeTypeFont) -> list[str] | None:
    """The bundled font would join `--` into a dash and `(c)` into a sign, falsifying flags and glyphs."""
    joins = font.layout_engine == ImageFont.Layout.RAQM and str(font.path).startswith(str(FONTS))
    return ["-liga", "-calt"] if joins else None


def _runs(line: str, size: int, bold: bool) -> Iterator[tuple[ImageFont.FreeTypeFont, str, float]]:
    """Each stretch that one font draws, with its width."""
    own = _file_for(" ", bold)
    if line.isascii():
        # One letter at a time, since each is then measured and drawn only once: FreeType is slow to hint it.
        font = _font(own, size)
        for place, letter in enumerate(line):
            pair = line[place : place + 2].partition(" ")[0]
            yield font, letter, _length(font, pair) - _length(font, pair[1:]) if pair else round(SPACE * size)
        return
    files: list[str | None] = []
    for character in line:
        # A space stays in a borrowed font's run, or the words of a right-to-left script would change order.
        borrowed = files[-1] if files and files[-1] != own else None
        files.append(borrowed if character == " " else _file_for(character, bold))
    for file, pairs in groupby(zip(files, line, strict=True), lambda pair: pair[0]):
        font, run = _font(file or own, size), "".join(character for _, character in pairs)
        if not file or (file == own and run.isascii()):
            yield from _runs(run, size, bold)
        else:
            yield font, run, _length(font, run)


@lru_cache(maxsize=16384)
def _length(font: ImageFont.FreeTypeFont, run: str) -> float:
    return font.getlength(run, features=_features(font))


@lru_cache(maxsize=4096)
def _ink(font: ImageFont.FreeTypeFont, run: str) -> tuple[Image.Image, int, int]:
    """A run's coverage mask, and the offset of its top left from the start of its baseline."""
    mask, (left, top) = font.getmask2(run, "L", anchor="ls", features=_features(font))
    return Image.frombytes("L", mask.size, bytes(mask)), left, top


@lru_cache(maxsize=4096)
def width(line: str, size: int, bold: bool = False) -> float:
    return sum(advance for _, _, advance in _runs(line, size, bold))


def fitting(line: str, size: int, bold: bool, room: float) -> int:
    """How many of the line's first characters fit in `room`."""
    # No visible character is under a pixel wide, which bounds the work on a very long line.
    low, high = 0, min(len(line), max(0, int(room)))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width(line[:middle], size, bold) <= room else (low, middle - 1)
    return low


@lru_cache(maxsize=1024)
def shorten(line: str, size: int, bold: bool, room: float) -> str:
    if len(line) <= room and width(line, size, bold) <= room:
        return line
    return line[: fitting(line, size, bold, room - width("…", size, bold))].rstrip() + "…"


@lru_cache(maxsize=512)
def wrap(text: str, size: int, bold: bool, room: float) -> tuple[str, ...]:
    """Lines no wider than `room`. Each keeps its trailing space or newline, so together they are `text`."""
    lines = []
    line = ""
    for word in re.findall(r"\n|[^ \n]+ *| +", text):
        if word == "\n":
            lines.append(line + word)
            line = ""
            continue
        if line and width((line + word).rstrip(), size, bold) > room:
            lines.append(line)
            line = ""
        line += word
        while len(line) > 1 and (len(line) > room or width(line.rstrip(), size, bold) > room):
            count = max(1, fitting(line, size, bold, room))
            lines.append(line[:count])
            line = line[count:]
    return (*lines, line)


@lru_cache(maxsize=48)
def _expect_letters(font: ImageFont.FreeTypeFont) -> None:
    _letters_to_draw.extend((font, letter) for letter in reversed(_COMMON_LETTERS))


def draw_letters_ahead() -> None:
    """A few each frame, so that a sentence which arrives later does not need all its letters in one."""
    for _ in range(min(_LETTERS_A_FRAME, len(_letters_to_draw))):
        _ink(*_letters_to_draw.pop())


def rasterise(line: str, size: int, bold: bool) -> Image.Image:
    """The line as a coverage mask, with a margin of one pixel on its left."""
    _expect_letters(_font(_file_for(" ", bold), size))
    image = Image.new("L", (round(width(line, size, bold)) + 3, round(size * HEIGHT)))
    x, baseline = 1.0, round(size * ASCENT)
    for font, run, advance in _runs(line, size, bold):
        mask, left, top = _ink(font, run)
        image.paste(255, (int(x + 0.5) + left, baseline + top), mask)
        x += advance
    return image
