format: 1
title: Pressure plate and gate
description: A gate that stands open while a Chromate weighs on a linked plate.

components:
  Plate:
    fields: {pressed: false}
    when_level_starts: &weigh
      - if: occupied
        then: {set: {pressed: true}}
        else: {set: {pressed: false}}
      - signal: pressed
    when_entered: *weigh
    when_left: *weigh
  Gate:
    fields: {open: false}
    when_entering:
      - if: {field: {open: false}}
        then: block
    when_signalled:
      # Any one of several plates will do, so the gate asks them all.
      - if: {linked: {field: {Plate.pressed: true}}}
        then:
          - if: {field: {open: false}}
            then: [{set: {open: true}}, {sound: gate}]
        else:
          - if: {field: {open: true}}
            then: [{set: {open: false}}, {sound: gate}]

pieces:
  pressure-plate:
    parent: floor
    glyph: Q
    tooltip: Holds its gates open while a Chromate is on it.
    look:
      shape: pad
      colour: "#c2493d"
      icon: square
      states:
        - {when: {pressed: true}, colour: "#4fc46a"}
    components: {Plate: {}}
  gate:
    parent: floor
    glyph: H
    tooltip: Open while a linked plate is pressed. A Chromate caught in it can still leave.
    look:
      shape: gate
      colour: "#c2493d"
      states:
        - {when: {open: true}, shape: floor, colour: "#4fc46a", icon: ring}
    components: {Gate: {}}
