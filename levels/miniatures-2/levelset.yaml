format: 1
name: Miniatures 2
unsolved_allowed: 6
order: 9
description: Still small, and a great deal deeper.
levels:
  - 01-trident.yaml
  - 02-mezzanine.yaml
  - 03-stingray.yaml
  - 04-bow-legs.yaml
  - 05-dumbbell.yaml
  - 06-egg-cup.yaml
  - 07-crossed-t.yaml
  - 08-paper-wall.yaml
  - 09-plughole.yaml
  - 10-stage-fright.yaml
  - 11-double-date.yaml
  - 12-turnstiles.yaml
  - 13-tray-of-marbles.yaml
  - 14-four-leaf-clover.yaml
  - 15-crab-claws.yaml
  - 16-soap-dish.yaml
  - 17-jailbreak.yaml
  - 18-reading-glasses.yaml
  - 19-bow-tie.yaml
  - 20-square-dance.yaml
  - 21-kettledrum.yaml
  - 22-ear-muffs.yaml
  - 23-rams-horns.yaml
  - 24-signet-ring.yaml
