# The stock pieces. They are read by the loader that reads mods.
format: 1
title: Chromentum
pieces:
  floor:
    layer: tile
    glyph: "."
    tooltip: Crossing it costs one unit of momentum.
    look: {shape: floor}
    components:
      Surface: {}
      Friction: {cost: 1}
  slide:
    parent: floor
    glyph: "~"
    tooltip: Crossing it costs nothing.
    look: {shape: slide}
    components:
      Friction: {cost: 0}
  corner:
    parent: floor
    glyph: [L, F, "7", J]
    tooltip: Turns a rolling Chromate, at the cost of a Floor.
    components:
      Surface: {sides: [forward, right]}
      Bend: {}
  slide-corner:
    parent: corner
    glyph: [~L, ~F, ~7, ~J]
    tooltip: Turns a rolling Chromate, at no cost.
    look: {shape: slide}
    components:
      Friction: {cost: 0}
  ramp:
    parent: slide
    glyph: ["^", ">", v, "<"]
    tooltip: Costs one unit uphill and gives one downhill. A Chromate left on it rolls down.
    components:
      Surface: {sides: [forward, back]}
      Slope: {}
  wall:
    layer: tile
    glyph: "#"
    tooltip: Stops a rolling Chromate.
    look: {shape: wall}
  empty:
    layer: tile
    glyph: _
    tooltip: Nothing is here, and nothing can enter.
    look: {shape: none}
    components:
      Void: {}
  fence:
    layer: extra
    glyph: ["|n", "|e", "|s", "|w"]
    tooltip: No Chromate crosses it, but a strike does.
    look: {shape: fence}
    components:
      Fence: {}
  cover:
    layer: extra
    glyph: x
    tooltip: Chromates roll under it, but no Move or Shoot starts, passes or ends here.
    look: {shape: cover}
    components:
      Cover: {}
  gold-circle:
    layer: circle
    glyph: g
    tooltip: Wants a resting Gold Chromate.
    look: {shape: circle, icon: star}
    components:
      Circle: {colour: gold}
  silver-circle:
    layer: circle
    glyph: s
    tooltip: Wants a resting Silver Chromate.
    look: {shape: circle}
    components:
      Circle: {colour: silver}
  gold-chromate:
    layer: chromate
    glyph: G
    tooltip: Yours to Move and Shoot.
    look: {shape: ball, icon: star}
    components:
      Chromate: {colour: gold}
      Controllable: {}
  silver-chromate:
    layer: chromate
    glyph: S
    tooltip: Rolls only when something sets it going.
    look: {shape: ball}
    components:
      Chromate: {colour: silver}
