format: 1
name: Tutorial Attic
order: 1
description: Levels that once stood in Tutorial. A star here counts for the replacement.
