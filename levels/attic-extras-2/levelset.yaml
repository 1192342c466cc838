format: 1
name: Extras 2 Attic
order: 11
description: Levels that once stood in Extras 2. A star here counts for the replacement.
