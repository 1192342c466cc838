format: 2
name: Stand Aside
intro: A blackball hangs still until something leaves one of the eight cells round it. Then it falls, and it kills what it falls on.
nudge: Where will that blackball land once its chest is gone?
idea: The chest on the way to the stairs holds up a blackball that would seal the lower chest in, so the far chest comes first.
solution: RRDDRRDRLUUURR
proved: true
