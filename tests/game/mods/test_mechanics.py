"""Whole mechanics and games, each made of the language's words alone."""

from typing import NamedTuple

import pytest

from game.chromentum.replay import check_level
from game.chromentum.solver.solving import solve
from game.kit.search import search
from systems.chromentum.rules import ChromentumRules
from tests.boards import load, write_mod

WALK = """
actions:
  walk:
    pick: direction
    do: {each: {Controllable: {step: onward}}}
"""


class Mechanic(NamedTuple):
    """A mod, a level for it, and that level's fewest Actions, or None if it cannot be won."""

    mod: str
    board: str
    fewest: int | None
    actions: str = "walk"
    more: str = ""


KEYS = (
    WALK
    + """
variables:
  keys: {default: 0, max: 3, show: true}
components:
  Key: {when_entered: [{add: {keys: 1}}, {remove: self}]}
  Door:
    when_bumped:
      - if: keys > 0
        then: [{set: {keys: keys - 1}}, {become: floor}]
pieces:
  key: {layer: extra, glyph: k, components: [Key]}
  door: {parent: wall, glyph: D, components: [Door]}
"""
)
LIMIT = (
    WALK
    + """
variables:
  moves_left: {default: 9, show: Moves}
when_action_ends: {add: {moves_left: -1}}
lose: moves-left == 0
"""
)
PUSHING = """
actions:
  walk:
    pick: direction
    do: {each: {Controllable: {step: {towards: onward, pushes: Chromate, at_most: %s}}}}
"""
CHASER = (
    WALK
    + """
components:
  Chaser:
    when_action_ends:
      - if: column(Controllable) != column
        then: [{if: column(Controllable) > column, then: {step: east}, else: {step: west}}]
        else: [{if: row(Controllable) > row, then: {step: south}, else: {step: north}}]
lose: {some: {Chaser: beside(Controllable) > 0}}
pieces:
  chaser: {parent: silver-chromate, glyph: X, components: [Chaser]}
"""
)
ICE = (
    WALK
    + """
components: {Ice: {when_entered: {step: onward}}}
pieces: {ice: {parent: floor, glyph: I, components: [Ice]}}
"""
)
MECHANICS = {
    "keys and doors": Mechanic(KEYS, ".k .G D .g", 5),
    "a door with no key": Mechanic(KEYS, ". .G D .g", None),
    "a key from the level": Mechanic(KEYS, ". .G D .g", 3, more="variables: {keys: 1}"),
    "the last move may win": Mechanic(LIMIT, ".G . . .g", 3, more="variables: {moves_left: 3}"),
    "one move too few": Mechanic(LIMIT, ".G . . .g", None, more="variables: {moves_left: 2}"),
    "a chain of pushes": Mechanic(PUSHING % "unlimited", ".G .S .S .S .s", 1),
    "a chain that is too long": Mechanic(PUSHING % 2, ".G .S .S .S .s", None),
    "several avatars in a row": Mechanic(WALK, ".G .G .g .g", 2),
    "pulling": Mechanic(
        """
        actions:
          walk:
            pick: [Controllable, direction]
            do: [{step: onward}, {beside: {reverse: {step: onward}}}]
        """,
        ".S .G .s .",
        2,
    ),
    "gravity": Mechanic(
        """
        actions:
          walk:
            pick: {direction: [east, west]}
            do: {each: {Controllable: {step: {towards: onward, pushes: Chromate}}}}
        when_tick: {each: {Chromate: {step: south}}}
        """,
        ".G .S .\n# # .\n# # .\n# # .s",
        1,
    ),
    "lights out": Mechanic(
        """
        actions:
          press:
            pick: Lamp
            do: [{toggle: lit}, {beside: {around: {toggle: Lamp.lit}}}]
        win: {none: {Lamp: lit}}
        components: {Lamp: {fields: {lit: false}}}
        pieces: {lamp: {parent: floor, glyph: O, components: [Lamp]}}
        """,
        "O(lit) O(lit) O\nO(lit) O O(lit)\nO O(lit) O(lit)",
        2,
        "press",
    ),
    "match three": Mechanic(
        """
        actions:
          swap:
            pick: [Chromate, direction]
            do: {swap: onward}
        when_action_ends:
          each:
            silver-chromate:
              aim:
                around:
                  - if: [occupied, {beside: {onward: silver-chromate, reverse: silver-chromate}}]
                    then:
                      - remove: self
                      - beside: {onward: {remove: chromate}, reverse: {remove: chromate}}
        win: {none: silver-chromate}
        """,
        ".S .S .G .G .S",
        2,
        "swap",
    ),
    "painting every tile": Mechanic(
        """
        actions:
          skid:
            pick: [Controllable, direction]
            do: {slide: onward}
        win: count(bare) == 0
        components: {Bare: {when_entered: {become: floor}}}
        pieces: {bare: {parent: floor, glyph: B, components: [Bare]}}
        """,
        ".G B B\nB # B\nB B B",
        4,
        "skid",
    ),
    "peg solitaire": Mechanic(
        """
        actions:
          jump:
            pick: [Chromate, direction]
            if: {beside: {onward: [occupied, {beside: {onward: Surface and not occupied}}]}}
            do: [{beside: {onward: {remove: chromate}}}, {teleport: {towards: onward, distance: 2}}]
        win: count(Chromate) == 1
        """,
        ".S .S . .S . .S .",
        3,
        "jump",
    ),
    "a knight": Mechanic(
        """
        actions:
          leap:
            pick: [Controllable, tile]
            if: [reach == 3, {second: column != column(Controllable) and row != row(Controllable)}]
            do: {swap: second}
            work: reach
        """,
        ".G . .\n. . .\n. . .g",
        4,
        "leap",
    ),
    "ice": Mechanic(ICE, ".G I I I I .g .", 1),
    "no stopping on ice": Mechanic(ICE, ".G I Ig I .", None),
    "a chaser that cannot be passed": Mechanic(CHASER, ".G . .g .X", None),
    "a chaser behind a wall": Mechanic(CHASER, ".G . .g # .X", 2),
    "a chaser that is outrun": Mechanic(CHASER, ".g . .G . .X", 2),
    "all targets on crates": Mechanic(PUSHING % 1 + "win: {all: {Circle: silver-chromate}}", ".G .S . .g", 2),
    "a belt that follows the Tilt": Mechanic(
        """
        components: {Belt: {when_tick: {roll: {heading: chosen, momentum: 1}}, when_entered: stop}}
        pieces: {belt: {parent: floor, glyph: B, components: [Belt]}}
        """,
        ".S B .s .",
        1,
        "tilt",
    ),
    "a lift with a field of the stock": Mechanic(
        """
        components:
          Lift:
            fields: {up: false}
            when_rested:
              - toggle: up
              - {if: {field: {up: true}}, then: {raise: 1}, else: {set: {Surface.elevation: 0}}}
            when_entering: {if: {elevation: 1}, then: block}
        pieces: {lift: {parent: floor, glyph: E, components: [Lift]}}
        """,
        ".G . E .1 .g1",
        2,
        "move",
    ),
    "a bomb that fires a trigger": Mechanic(
        """
        components:
          Bomb:
            when_bumped:
              - beside: {around: {if: {tile_has: Bomb}, then: {fire: when_bumped}}}
              - become: floor
        pieces: {bomb: {parent: wall, glyph: B, components: [Bomb]}}
        """,
        ".G . B B B .g",
        2,
        "shoot",
    ),
    "a win by an effect": Mechanic(
        """
        components: {Exit: {when_rested: win}}
        pieces: {exit: {parent: floor, glyph: E, components: [Exit]}}
        """,
        ".G . E",
        1,
        "move",
    ),
    "a click": Mechanic(
        """
        actions: {rotate: {target: Turntable, key: T}}
        components: {Turntable: {when_clicked: {rotate: clockwise}}}
        pieces: {turntable: {parent: corner, glyph: T, components: [Turntable]}}
        """,
        ".G . . .S T\n_ _ _ _ .s\n_ _ _ _ _",
        3,
        "shoot, rotate",
    ),
    "a tank": Mechanic(
        """
        actions:
          spin: {pick: Tank, do: {face: right}}
          drive: {pick: Tank, do: {repeat: {times: 2, do: {step: forward}}}}
        components: {Tank: {}}
        pieces: {tank: {parent: gold-chromate, glyph: T, components: [Tank]}}
        """,
        ".T . . . .g",
        3,
        "spin, drive",
    ),
}


@pytest.mark.parametrize("name", MECHANICS)
def test_a_mechanic_has_its_optimum_on_both_engines(name, tmp_path):
    mod, board, fewest, actions, more = MECHANICS[name]
    level, catalogue = load(board, actions, [write_mod(tmp_path, mod)], more)
    assert check_level(level, catalogue) == "no stored solution"
    plain = search(ChromentumRules(level, catalogue), count=True)
    assert (plain.solution and len(plain.solution)) == fewest
    result = solve(level, catalogue, count=True)
    assert (result.actions, result.work, result.count) == (fewest, plain.work, plain.count)
    assert result.engine == "compiled"
