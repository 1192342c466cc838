# elarel's stock pieces. They are read by the loader that reads mods.
format: 1
title: elarel
game: elarel
pieces:
  player:
    layer: board
    glyph: "@"
    tooltip: You. Collect every chest, put a blackball on every goal, then take the stairs.
    components: {Drawn: {sprite: player}, Player: {}, Skids: {}, Loose: {}}
  stairs:
    layer: board
    glyph: H
    tooltip: The way out. Solid until no chest is left and every goal has a blackball on it.
    components: {Drawn: {sprite: stairs}, Stairs: {}}
  chest:
    layer: board
    glyph: c
    tooltip: Walk or slide onto it to collect it. It stops everything else.
    components: {Drawn: {sprite: chest}, Collectable: {}, Treasure: {}, Loose: {}}
  closed-chest:
    layer: board
    glyph: C
    tooltip: Solid until a switch opens it, or a flier that has moved at least one cell hits it.
    components: {Drawn: {sprite: closed-chest}, Treasure: {}, Latched: {}, Toggles: {into: chest}, Loose: {}}
  unbreakable-block:
    layer: board
    glyph: O
    tooltip: Solid rock. Not even a pickaxe breaks it.
    components: {Drawn: {sprite: wall}}
  static-block:
    layer: board
    glyph: x
    tooltip: Solid earth. Walk into it with a pickaxe to break it, which uses the pickaxe up.
    components: {Drawn: {sprite: block}, Breakable: {}}
  pushable-static-block:
    parent: static-block
    glyph: X
    tooltip: >-
      Looks like a static block, but it can be pushed one cell, never into a hole or the sea. A pickaxe breaks
      it only if it cannot be pushed.
    components: {Pushable: {}, Skids: {}, Sinks: {}, Loose: {}}
  pickaxe:
    layer: board
    glyph: P
    tooltip: Collect it, then walk into a static block to break that block. Each pickaxe breaks one.
    components: {Drawn: {sprite: pickaxe}, Collectable: {}, Pickaxe: {}, Loose: {}}
  fire:
    layer: board
    glyph: F
    tooltip: Kills you if you enter it. Solid to everything else.
    components: {Drawn: {sprite: fire}, Harmful: {}}

  blackball:
    layer: board
    glyph: "0"
    tooltip: >-
      Falls when it is pushed or carried, or when something leaves any of the eight cells round it, diagonals
      included. Once it has moved a cell, it kills you or a hawk in its way. It slips round another blackball
      if there is room. Push it across its fall.
    components:
      Drawn: {sprite: blackball}
      Flier: {heads: down}
      Deadly: {}
      Round: {}
      Ballast: {}
      Tumbles: {}
      Sinks: {}
      Loose: {}
  arrow:
    layer: board
    glyph: ["^", ">", v, "<"]
    tooltip: >-
      Flies when it is pushed or carried, or when something leaves any of the eight cells round it, diagonals
      included. Once it has moved a cell, it kills you or a hawk in its way. It pops balloons, and slips round
      a blackball if there is room. Push it across its flight.
    components: {Drawn: {sprite: arrow}, Flier: {}, Deadly: {}, Pointed: {}, Hovers: {}, Loose: {}}
  balloon:
    layer: board
    glyph: b
    tooltip: >-
      Rises against gravity when it is pushed or carried, or when something leaves any of the eight cells
      round it, diagonals included. It is harmless, and slips round a blackball if there is room. Push it
      across its flight.
    components: {Drawn: {sprite: balloon}, Flier: {heads: up}, Fragile: {}, Hovers: {}, Loose: {}}
  gravity-shift:
    layer: board
    glyph: g
    title: Gravity Shift, Clockwise
    tooltip: >-
      Collect it to turn gravity a quarter clockwise, from down to left. That wakes every blackball and
      balloon.
    components: {Drawn: {sprite: clockwise}, Collectable: {}, GravityShift: {quarters: 1}, Loose: {}}
  gravity-shift-back:
    parent: gravity-shift
    glyph: "9"
    title: Gravity Shift, Anticlockwise
    tooltip: >-
      Collect it to turn gravity a quarter anticlockwise, from down to right. That wakes every blackball and
      balloon.
    components: {Drawn: {sprite: anticlockwise}, GravityShift: {quarters: -1}}

  pushblock:
    layer: board
    glyph: p
    tooltip: Push it one cell in any direction. It never falls, but it fills a hole and sinks in the sea.
    components: {Drawn: {sprite: pushblock}, Pushable: {}, Skids: {}, Tumbles: {}, Sinks: {}, Loose: {}}
  icy-pushblock:
    parent: pushblock
    glyph: I
    tooltip: Push it, and it slides until it is blocked. It fills a hole and sinks in the sea.
    components: {Drawn: {sprite: icy-pushblock}, Pushable: {slides: true}}
  cart:
    layer: board
    glyph: _
    tooltip: Push it, and it rolls one cell a turn until an object, a hole or the sea stops it.
    components: {Drawn: {sprite: cart}, Pushable: {rolls: true}, Sinks: {}, Loose: {}}
  raft:
    layer: board
    glyph: r
    tooltip: >-
      Push it on land and step aboard on the sea. While you wait on it, it drifts on the way it last went.
    components: {Drawn: {sprite: raft}, Pushable: {}, Raft: {}, Loose: {}}
  sea-rock:
    layer: board
    glyph: R
    tooltip: Solid.
    components: {Drawn: {sprite: sea-rock}}

  spider:
    layer: board
    glyph: m
    tooltip: >-
      Takes one step a turn, keeping a wall on its left. It kills you if either of you steps onto the other.
      Only a laser kills it. On the sea it keeps to water.
    components: {Drawn: {sprite: spider}, Monster: {}, Harmful: {}, Crawls: {}, Loose: {}}
  hawk:
    layer: board
    glyph: S
    tooltip: >-
      Takes one step a turn toward you: along the longer way, or else the other, and up or down in a tie. It
      kills you if either of you steps onto the other. A moving blackball or arrow kills it, as does a laser.
      On the sea it keeps to water.
    components: {Drawn: {sprite: hawk}, Monster: {}, Harmful: {}, Hunts: {}, Prey: {}, Loose: {}}
  hand:
    layer: board
    glyph: s
    tooltip: Slides up to you along any clear row or column. Harmless, but in the way. A laser kills it.
    components: {Drawn: {sprite: hand}, Monster: {}, Stalks: {}, Loose: {}}
  evil-block:
    parent: hand
    glyph: Q
    tooltip: >-
      Charges at you along any clear row or column, and kills you if it has moved. Right beside you, it
      cannot. A laser kills it.
    components: {Drawn: {sprite: evil-block}, Stalks: {kills: true}}
  fence:
    layer: board
    glyph: "#"
    tooltip: Solid. While it is in bud, it grows up to you along a clear row or column, once.
    components: {Drawn: {sprite: fence}, Grows: {}}

  lever:
    layer: board
    glyph: l
    tooltip: Walk into it to toggle whatever wears the same tag. Sliding into it does nothing.
    components: {Drawn: {sprite: lever}, Lever: {}, Toggles: {into: pulled-lever}}
  pulled-lever:
    parent: lever
    title: Lever
    components: {Drawn: {sprite: pulled-lever}, Toggles: {into: lever}}
  pushbutton:
    layer: board
    glyph: ["1", "2", "3", "4"]
    tooltip: Toggles whatever wears the same tag when you, or a flier that has moved, run into its red face.
    components: {Drawn: {sprite: pushbutton}, Button: {}}
  closed-door:
    layer: board
    glyph: e
    tooltip: Solid until a switch opens it.
    components: {Drawn: {sprite: closed-door}, Toggles: {into: open-door}}
  open-door:
    layer: frame
    glyph: E
    tooltip: A switch closes it, as soon as nothing is in the way.
    components: {Drawn: {sprite: open-door}, Toggles: {into: closed-door}}
  laser:
    layer: board
    glyph: ["'", K, '"', k]
    tooltip: >-
      Its beam kills you and monsters, though not in the middle of a slide. Objects stop the beam and slanted
      walls turn it. A switch turns it off.
    components: {Drawn: {sprite: laser}, Laser: {}, Toggles: {into: laser-off}}
  laser-off:
    layer: board
    title: Laser, Off
    tooltip: A switch turns it on again.
    components: {Drawn: {sprite: laser-off}, Toggles: {into: laser}}
  generator:
    layer: board
    glyph: G
    tooltip: >-
      Each turn it makes a blackball below itself, by gravity, if that cell is clear. A switch turns it off.
    components: {Drawn: {sprite: generator}, Generates: {piece: blackball}, Toggles: {into: generator-off}}
  generator-off:
    layer: board
    glyph: "6"
    title: Generator, Off
    tooltip: Once a switch turns it on, it drops a blackball each turn.
    components: {Drawn: {sprite: generator-off}, Toggles: {into: generator}}
  two-sided-generator:
    layer: board
    glyph: V
    title: Two-sided Generator
    tooltip: >-
      Each turn it shoots an arrow left and one right, where the next cell is clear. A switch turns it off.
    components:
      Drawn: {sprite: turret}
      Generates: {piece: arrow, sideways: true}
      Toggles: {into: two-sided-generator-off}
  two-sided-generator-off:
    layer: board
    glyph: "5"
    title: Two-sided Generator, Off
    tooltip: Once a switch turns it on, it shoots an arrow to each side each turn.
    components: {Drawn: {sprite: turret-off}, Toggles: {into: two-sided-generator}}

  goal:
    layer: ground
    glyph: .
    tooltip: Needs a blackball on it before the stairs open. One that only flies over does not count.
    components: {Drawn: {sprite: goal}, Goal: {}}
  rising-wall:
    layer: ground
    glyph: /
    title: Slanted Wall
    tooltip: >-
      Solid. A flier slips past it the way it leads, if the cells beside both of them are clear. It turns
      laser beams.
    components: {Drawn: {sprite: rising-wall}, Slant: {rising: true}}
  falling-wall:
    parent: rising-wall
    glyph: \
    title: Slanted Wall
    components: {Drawn: {sprite: falling-wall}, Slant: {rising: false}}
  crossing-passage:
    layer: ground
    glyph: +
    title: Arrow Passage
    tooltip: Only arrows and laser beams enter, along its grooves.
    components: {Drawn: {sprite: crossing-passage}, Passage: {}}
  horizontal-passage:
    parent: crossing-passage
    glyph: "-"
    title: Arrow Passage
    components: {Drawn: {sprite: horizontal-passage}, Passage: {vertical: false}}
  vertical-passage:
    parent: crossing-passage
    glyph: "|"
    title: Arrow Passage
    components: {Drawn: {sprite: vertical-passage}, Passage: {horizontal: false}}
  secret-passage:
    layer: ground
    glyph: "8"
    tooltip: Looks like a static block, but you can walk through it. Nothing else can.
    components: {Drawn: {sprite: secret-passage}, PlayerOnly: {}}
  one-way-door:
    layer: ground
    glyph: [n, ")", u, "("]
    title: One-way Door
    tooltip: >-
      Only you can enter: from behind or from a side, never against its arrow.
    components: {Drawn: {sprite: one-way-door}, PlayerOnly: {}, OneWay: {}}
  ice:
    layer: ground
    glyph: i
    tooltip: >-
      You, and blocks that you push, slide on until off the ice or blocked. A slide collects things, but
      pushes nothing.
    components: {Drawn: {sprite: ice}, Ice: {}}
  hole:
    layer: ground
    glyph: o
    tooltip: >-
      A blackball or a pushblock fills it. Arrows, balloons and beams pass over. It blocks you and all else.
    components: {Drawn: {sprite: hole}, Hole: {}}
  fallfloor:
    layer: ground
    glyph: f
    tooltip: Becomes a hole once what stood on it has left. A flier that only passes does not break it.
    components: {Drawn: {sprite: fallfloor}, Collapses: {into: hole}}
  conveyor-belt:
    layer: ground
    glyph: [A, "]", U, "["]
    tooltip: >-
      Carries you and anything loose, until off the belt or blocked. A switch turns it a quarter clockwise.
    components: {Drawn: {sprite: conveyor-belt}, Conveyor: {}, Toggles: {turn: 1}}
  fast-forward:
    layer: ground
    glyph: [Z, "}", z, "{"]
    title: Fast-forward
    tooltip: Sends you or a block that way until blocked, or until one that points another way takes over.
    components: {Drawn: {sprite: fast-forward}, FastForward: {}}
  pressure-plate:
    layer: ground
    glyph: $
    tooltip: >-
      Toggles whatever wears the same tag when it is loaded, and again when it is cleared. It looks once a
      turn, before anything flies.
    components: {Drawn: {sprite: pressure-plate}, Plate: {}}
  sea:
    layer: ground
    glyph: w
    tooltip: >-
      Drowns you unless you are on a raft. Blackballs and pushblocks sink. Each turn it floods the holes
      beside it, but not diagonally.
    components: {Drawn: {sprite: sea}, Sea: {}}
  whirlpool:
    parent: sea
    glyph: W
    tooltip: Sea that also swallows a raft and its rider.
    components: {Drawn: {sprite: whirlpool}, Whirlpool: {}}
  open-drawbridge:
    parent: sea
    glyph: D
    tooltip: Sea, until a switch lowers the bridge.
    components: {Drawn: {sprite: open-drawbridge}, Toggles: {into: closed-drawbridge}}
  closed-drawbridge:
    layer: ground
    glyph: d
    tooltip: Safe to cross, until a switch raises the bridge and leaves sea.
    components: {Drawn: {sprite: closed-drawbridge}, Toggles: {into: open-drawbridge}}
