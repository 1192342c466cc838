format: 1
name: Crossfire
intro: Both generators are already running.
solution: DDLLLRRDLLLLULDLDURRRU
proved: true
