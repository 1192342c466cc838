format: 1
game: elarel
components:
  Counter:
    fields: {count: {default: 0, max: 3}}
    when_entered:
      - add: {count: 1}
      - if: {field: {count: 2}}
        then: [signal]
    when_signalled:
      - set: {count: 0}
  Sieve:
    when_entering:
      - if: {mover_has: Flier}
        then: [block]
  Warp:
    when_entered: [{teleport: linked}]
  Mine:
    when_entered:
      - remove: board
      - remove: self
  Nest:
    when_action_ends:
      - beside: {forward: [{spawn: boulder}]}
      - rotate: clockwise
  Brittle:
    when_bumped:
      - become: chest
pieces:
  counter:
    layer: ground
    glyph: a
    look: {colour: orange, states: [{when: {count: 2}, icon: star}]}
    components: [Counter]
  sieve: {layer: ground, glyph: "=", components: [Sieve]}
  warp: {layer: ground, glyph: t, components: [Warp]}
  mine: {layer: ground, glyph: "*", components: [Mine]}
  nest: {layer: board, glyph: N, components: [Nest]}
  geode: {layer: board, glyph: "%", look: {shape: ball}, components: [Brittle]}
  boulder: {parent: blackball, glyph: B, look: {colour: tan}, without: [Deadly]}
