format: 1
name: Extras 1
unsolved_allowed: 6
order: 10
description: 'Strange ideas: missing Actions, crowds of gold, tunnels and conveyors.'
levels:
  - 01-par-seven.yaml
  - 02-look-no-hands.yaml
  - 03-all-that-glitters.yaml
  - 04-whack-a-mole.yaml
  - 05-one-way-street.yaml
  - 06-flatland.yaml
  - 07-baggage-reclaim.yaml
  - 08-blink.yaml
  - 09-noughts-and-crosses.yaml
  - 10-visiting-hours.yaml
  - 11-break-shot.yaml
  - 12-sleeping-beauty.yaml
  - 13-level-crossing.yaml
  - 14-half-pipe.yaml
  - 15-nothing-but-corners.yaml
  - 16-curling.yaml
  - 17-scaffolding.yaml
  - 18-the-underground.yaml
  - 19-ratchet.yaml
  - 20-pawn-storm.yaml
  - 21-pachinko.yaml
  - 22-photo-finish.yaml
  - 23-the-long-way-round.yaml
  - 24-locked-room-mystery.yaml
