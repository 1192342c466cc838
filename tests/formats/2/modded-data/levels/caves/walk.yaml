mods: [tally]
variables: {steps: 1, lit: false}
solution: RR
proved: true
