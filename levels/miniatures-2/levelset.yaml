format: 1
name: Miniatures 2
unsolved_allowed: 6
order: 9
description: Still small, and a great deal deeper.
levels:
  - 01-loan-shark.yaml
  - 02-skate-park.yaml
  - 03-keystone.yaml
  - 04-stand-in.yaml
  - 05-rope-ladder.yaml
  - 06-stairlift.yaml
  - 07-paper-wall.yaml
  - 08-treble-clef.yaml
  - 09-make-way.yaml
  - 10-plughole.yaml
  - 11-switchboard.yaml
  - 12-hairpin.yaml
  - 13-cloverleaf.yaml
  - 14-lap-of-honour.yaml
  - 15-rose-window.yaml
  - 16-bow-legs.yaml
  - 17-jailbreak.yaml
  - 18-signet-ring.yaml
  - 19-kettledrum.yaml
  - 20-crossed-t.yaml
  - 21-square-dance.yaml
  - 22-turnstiles.yaml
  - 23-crab-claws.yaml
  - 24-soap-dish.yaml
