"""The music of every place, by the place's name."""

from systems.audio.tunes.elarel import ELAREL_TUNES
from systems.audio.tunes.quest import QUEST_TUNES
from systems.audio.tunes.themes import THEME_TUNES

TUNES = THEME_TUNES | QUEST_TUNES | ELAREL_TUNES
