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
  - 10-kissing-gate.yaml
  - 11-hairpin.yaml
  - 12-cloverleaf.yaml
  - 13-lap-of-honour.yaml
  - 14-rose-window.yaml
  - 15-bow-legs.yaml
  - 16-jailbreak.yaml
  - 17-bucket-chain.yaml
  - 18-odd-job.yaml
  - 19-crossed-t.yaml
  - 20-square-dance.yaml
  - 21-fire-escape.yaml
  - 22-bootlace.yaml
  - 23-soap-dish.yaml
  - 24-shoestring.yaml
