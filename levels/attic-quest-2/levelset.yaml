format: 1
name: Quest 2 Attic
order: 7
description: Levels that once stood in Quest 2. A star here counts for the replacement.
