format: 1
name: Extras 1 Attic
order: 10
description: Levels that once stood in Extras 1. A star here counts for the replacement.
