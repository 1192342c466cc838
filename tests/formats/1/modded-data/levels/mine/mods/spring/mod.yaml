title: Springs
components:
  Spring:
    when_entered:
      - add_momentum: 1
      - sound: boost
pieces:
  spring:
    parent: floor
    glyph: Z
    tooltip: Gives back what it costs.
    look: {colour: teal}
    components: [Spring]
