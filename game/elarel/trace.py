"""elarel's events in words, for the trace."""

from components.core.common import Piece
from components.core.events import Event
from components.core.geometry import Position
from components.elarel import events
from game.kit.trace import TraceLine, TraceWording, with_margin
from systems.core.world import World


class ElarelWording(TraceWording):
    """The wording of a map's trace. It follows each piece's name, which events do not give."""

    tick_name = "sweep"

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._names = {
            entity: traits[Piece].name for entity, traits in world.traits.items() if Piece in traits
        }

    def tile(self, position: Position) -> str:
        return str(tuple(position))

    def text(self, action: str | None, tick: int, lines: list[TraceLine]) -> list[str]:
        if action is None and not any(line.depth for line in lines):
            return []
        label = f"  {self.tick_name} {tick}" if tick else action or "start"
        return with_margin(label, lines) or [label] * (tick == 0)

    def event(self, event: Event) -> str | None:
        names = self._names
        match event:
            case events.Moved(entity, origin, position, gait):
                return f"{names.get(entity, 'a piece')} {tuple(origin)} to {tuple(position)}: {gait}"
            case events.Became(entity, position, traits):
                was, names[entity] = names.get(entity), traits[Piece].name
                return f"{names[entity]} appears at {tuple(position)}" if was != names[entity] else None
            case events.Vanished(entity, position, ending):
                return f"{names.get(entity, 'a piece')} at {tuple(position)} is gone: {ending}"
            case events.Signalled(position, targets):
                return f"{tuple(position)} toggles {', '.join(map(self.tile, targets)) or 'nothing'}"
            case events.Died(_, cause):
                return cause
        return None
