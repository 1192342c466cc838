format: 1
name: Magnet mod
description: This example is Python code. To play it, enable Magnet under Mods in Options.
