format: 2
name: Ledge
nudge: The gap is one blackball wide.
idea: A pushed blackball fills a gap.
solution: RRRD
