format: 1
title: Magnet
description: A Wall that draws resting Silver Chromates towards it.

# The Magnet component and its system are in mod.py.
pieces:
  magnet:
    parent: wall
    glyph: M
    tooltip: Draws in a resting Silver Chromate from up to four tiles away in a straight line.
    look: {colour: "#d8383f", icon: magnet}
    components: {Magnet: {reach: 4}}
