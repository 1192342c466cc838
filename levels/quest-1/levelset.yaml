format: 1
name: Quest 1
unsolved_allowed: 1
order: 6
description: Pippin sets out across the Land of Principia.
levels:
  - 01-windfall.yaml
  - 02-the-lens-grinder.yaml
  - 03-mutual-attraction.yaml
  - 04-the-pendulum-stops.yaml
  - 05-the-garden-gate.yaml
  - 06-millrace.yaml
  - 07-toll-bridge.yaml
  - 08-stepping-stones.yaml
  - 09-the-whispering-wood.yaml
  - 10-the-knot-garden.yaml
  - 11-the-three-bodies-inn.yaml
  - 12-all-aboard.yaml
  - 13-the-maelstrom.yaml
  - 14-castaway.yaml
  - 15-the-whales-favour.yaml
  - 16-the-lighthouse.yaml
  - 17-dunes.yaml
  - 18-the-sphinxs-riddle.yaml
  - 19-the-bazaar.yaml
  - 20-hairpins.yaml
  - 21-six-sided-weather.yaml
  - 22-the-drawbridge.yaml
  - 23-the-tower-of-rest.yaml
  - 24-halves-of-a-prism.yaml
