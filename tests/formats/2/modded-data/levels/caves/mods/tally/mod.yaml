game: elarel
variables: {steps: 0, lit: TRUE}
when_action_ends:
  - if: {lit: TRUE}
    then: [{add: {steps: 1}}]
