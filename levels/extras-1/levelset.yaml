format: 1
name: Extras 1
unsolved_allowed: 6
order: 10
description: 'Strange ideas: missing Actions, crowds of gold, tunnels and conveyors.'
levels:
  - 01-look-no-hands.yaml
  - 02-dead-ball.yaml
  - 03-pachinko.yaml
  - 04-gold-reserve.yaml
  - 05-lineland.yaml
  - 06-one-way-street.yaml
  - 07-bed-and-board.yaml
  - 08-whack-a-mole.yaml
  - 09-break-shot.yaml
  - 10-window-frame.yaml
  - 11-neighbours.yaml
  - 12-worry-beads.yaml
  - 13-pawn-storm.yaml
  - 14-missed-stop.yaml
  - 15-rear-ender.yaml
  - 16-the-lodger.yaml
  - 17-flashbulb.yaml
  - 18-nine-lives.yaml
  - 19-poles-apart.yaml
  - 20-one-good-turn.yaml
  - 21-nothing-but-corners.yaml
  - 22-scenic-route.yaml
  - 23-lost-luggage.yaml
  - 24-half-pipe.yaml
