format: 1
game: elarel
title: Burrow
description: Diggable earth and teleports, for elarel.

components:
  Diggable:
    # If a bump clears the way, the player's step goes on into the cell.
    when_bumped:
      - if: {mover_has: Player}
        then:
          - remove: self
          - sound: crumble

  Teleport:
    when_entered:
      - teleport: linked

pieces:
  earth:
    layer: board
    glyph: ":"
    tooltip: Walk into it to dig it away. It stops everything else.
    look: {shape: dome, colour: "#8a5a34", icon: grain}
    components: [Diggable]

  teleport:
    layer: ground
    glyph: T
    tooltip: Sends whatever enters it to the next teleport that it is connected to, if that one is clear.
    look: {shape: ring, colour: "#b06cff", icon: spiral}
    components: [Teleport]
