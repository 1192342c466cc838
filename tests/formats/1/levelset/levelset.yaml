format: 1
name: Frozen Sample
unsolved_allowed: 1
requires: tutorial
unlock: bonus
order: 7
description: Every key of format 1.
levels: [01-first.yaml]
