format: 1
title: Paint
description: Tiles that change a Chromate's colour, and a third colour to paint with.

components:
  Paint:
    fields:
      colour: [silver, gold, ruby]
    fires_on_paths: true
    when_entered:
      - if: {not: {colour: colour}}
        then:
          - recolour: colour
          - sound: paint

pieces:
  paint:
    parent: floor
    glyph: P
    title: Paint tile
    tooltip: Gives its colour to any Chromate that enters. Only gold can be Moved and Shot.
    look:
      shape: pad
      colour: "#c9d2de"
      icon: drop
      states:
        - {when: {colour: gold}, colour: "#f2b81f"}
        - {when: {colour: ruby}, colour: "#e0284f"}
    components: {Paint: {}}
  ruby-chromate:
    parent: silver-chromate
    glyph: R
    look: {colour: "#e0284f", icon: diamond}
    components: {Chromate: {colour: ruby}}
  ruby-circle:
    parent: silver-circle
    glyph: r
    tooltip: Wants a resting Ruby Chromate.
    look: {colour: "#e0284f", icon: diamond}
    components: {Circle: {colour: ruby}}
