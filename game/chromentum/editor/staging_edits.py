"""The edits of a level's staging. Each can be undone."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from components.chromentum.level import Level
from components.chromentum.staging import FARTHEST, MAX_CAST, MAX_LINES, MAX_PROPS, Prop, SpokenLine, Staging
from components.core.faults import Fault
from components.core.geometry import Position
from game.chromentum.editor.level_editor import LevelEditor
from game.chromentum.stage import staging_problems

SceneName = Literal["before", "after"]


class StagingEditor:
    """The edits of one level's chapter, cast, props and scenes."""

    def __init__(self, level_editor: LevelEditor) -> None:
        self._editor = level_editor

    @property
    def staging(self) -> Staging:
        return self._editor.level.staging

    def _set(self, name: str, join: bool = False, **fields: Any) -> None:
        level = self._editor.level
        self._editor.edit(replace(level, staging=replace(level.staging, **fields)), name, join)

    def set_chapter(self, title: str) -> None:
        self._set("Chapter", chapter=" ".join(title.split()))

    def join_chapter(self, other: Level) -> None:
        """Take another level's chapter, its place, and the angles of its camera."""
        level, camera = self._editor.level, other.camera
        if camera:
            own = level.camera or replace(camera, zoom=1, x=0, y=0)
            camera = replace(own, yaw=camera.yaw, pitch=camera.pitch)
        staging = replace(level.staging, chapter=other.staging.chapter)
        self._editor.set("Chapter", staging=staging, theme=other.theme, camera=camera)

    def cast_as(self, at: Position, name: str) -> None:
        """With no name, the Chromate is nobody in particular."""
        cast = dict(self.staging.cast) | {at: name}
        kept = tuple((tile, who) for tile, who in cast.items() if who)
        if len(kept) > MAX_CAST:
            raise Fault(f"A level has a cast of at most {MAX_CAST}.")
        self._set("Cast", cast=kept)

    def add_prop(self, name: str) -> int:
        """It goes behind the board, clear of the others if there is room. Returns its index."""
        props = self.staging.props
        if len(props) == MAX_PROPS:
            raise Fault(f"A level has at most {MAX_PROPS} props.")
        spots = list(self._spots_behind())
        free = (s for s in spots if all(abs(s[0] - each.x) + abs(s[1] - each.y) > 1.5 for each in props))
        self._set("Add prop", props=(*props, Prop(name, *next(free, spots[0]))))
        return len(props)

    def _spots_behind(self) -> Iterator[tuple[float, float]]:
        width = self._editor.level.width
        for y in (-2, -4):
            yield from ((x, y) for x in sorted(range(-1, width + 1), key=lambda x: abs(x - width // 2)))

    def change_prop(self, index: int, join: bool = False, **fields: Any) -> None:
        props = list(self.staging.props)
        prop = replace(props[index], **fields)
        x, y = (round(min(max(each, -FARTHEST), FARTHEST), 3) for each in (prop.x, prop.y))
        props[index] = replace(prop, x=x, y=y)
        self._set("Prop", join, props=tuple(props))

    def remove_prop(self, index: int) -> None:
        props = self.staging.props
        self._set("Remove prop", props=props[:index] + props[index + 1 :])

    def lines(self, scene: SceneName) -> tuple[SpokenLine, ...]:
        return self.staging.before if scene == "before" else self.staging.after

    def put_line(self, scene: SceneName, index: int, line: SpokenLine, new: bool = False) -> None:
        """A line with no text is removed."""
        lines, line = list(self.lines(scene)), replace(line, text=line.text.strip())
        line = line if line.speaker else replace(line, mood="calm")
        lines[index : index + (not new)] = [line] if line.text else []
        if len(lines) > MAX_LINES:
            raise Fault(f"A scene has at most {MAX_LINES} lines.")
        self._set("Scene", False, **{scene: tuple(lines)})

    def swap_lines(self, scene: SceneName, one: int, other: int) -> None:
        lines = list(self.lines(scene))
        lines[one], lines[other] = lines[other], lines[one]
        self._set("Scene", False, **{scene: tuple(lines)})

    def problems(self) -> list[str]:
        return [cause for _, cause in staging_problems(self._editor.level, self._editor.catalogue)]
