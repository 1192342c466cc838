format: 1
name: Laboratory 2
unsolved_allowed: 6
order: 17
description: "Pits, gates, paint and lifts: things that open and close the way."
levels:
  - 01-fill-it-in.yaml
  - 02-volunteer.yaml
  - 03-paperweight.yaml
  - 04-foot-in-the-door.yaml
  - 05-last-one-over.yaml
  - 06-wrong-side.yaml
  - 07-staff-entrance.yaml
  - 08-go-between.yaml
  - 09-fresh-coat.yaml
  - 10-trading-places.yaml
  - 11-going-up.yaml
  - 12-round-trip.yaml
  - 13-waste-disposal.yaml
  - 14-doorman.yaml
  - 15-grounded.yaml
  - 16-locked-out.yaml
  - 17-mezzanine.yaml
