format: 2
name: Crossfire
intro: Both generators are already running.
nudge: What happens to the things on a drawbridge when it opens?
idea: The drawbridge is opened to sink the heap, and shut again to reach the chest.
solution: DDLLLRRDLLLLULDLDURRRU
proved: true
