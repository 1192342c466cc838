format: 1
name: Quest 1 Attic
order: 6
description: Levels that once stood in Quest 1. A star here counts for the replacement.
