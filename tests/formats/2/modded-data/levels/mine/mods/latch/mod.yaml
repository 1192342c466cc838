title: Latches
components:
  Latch:
    fields: {open: TRUE}
    when_entered:
      - if: {open: TRUE}
        then: [{set: {open: False}}, {turn: Onward}]
pieces:
  latch: {parent: Floor, glyph: Z, components: [Latch]}
