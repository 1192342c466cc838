format: 1
name: Bonus 2
unsolved_allowed: 12
unlock: bonus
order: 13
description: The largest machines of all.
levels:
  - 01-celtic-cross.yaml
  - 02-pan-pipes.yaml
  - 03-meander.yaml
  - 04-open-wide.yaml
  - 05-peacock.yaml
  - 06-supernova.yaml
  - 07-birthday-cake.yaml
  - 08-snowflake.yaml
  - 09-spider.yaml
  - 10-crown-jewels.yaml
  - 11-fish-bones.yaml
  - 12-big-bang.yaml
