format: 1
name: Spring in the Step
board: |
  #  #  #  #  #  #  #  #
  .G .  .S Z  .  .  .s .
  #  #  #  #  #  #  #  #
solution: a2:b2
