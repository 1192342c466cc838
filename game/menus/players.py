"""Choosing, creating, renaming and deleting players."""

from functools import partial

from components.core.faults import Fault
from game.menus.campaigns import campaign_of
from game.storage.profiles import LONGEST_NAME, Profile
from game.ui.app import App
from game.ui.dialogs import Dialog, Prompt
from game.ui.widgets import UI, Box, Label, Panel, PushButton, TextField, style

ROW = 46


def create_player(app: App, name: str) -> str | None:
    """Returns what is wrong with the name, if anything is."""
    try:
        app.sign_in(app.profiles.create(name))
    except Fault as fault:
        return str(fault)
    return None


class Welcome(Dialog):
    """The dialog that asks for a name, shown until there is a player."""

    about = "Each player has their own stars and unfinished levels"
    name = "Player"  # selected, so that typing replaces it
    problem = ""

    def on_show(self) -> None:
        for screen in self.app.screens:
            screen.ui.refresh()

    def build(self, ui: UI) -> None:
        """It stands where the main menu's entries will, and leaves the title and the cradle in view."""
        page = ui.bounds.place(min(1060, ui.bounds.w), 600).inset(36, 24)
        box = page.cut("top", 128, 22)[1].place(330, 330, "left")
        ui.add(Panel(box, radius=18, shadow=True, tip=self.about))
        heading, question, entry, note, row = box.inset(20).rows((32, 68, 46, 40, 44))
        ui.add(Label(heading, "Welcome to Chromentum", 21, style.GOLD, bold=True))
        asking = "The Chromates have rolled a long way to meet you. What should they call you?"
        ui.add(Label(question, asking, wrap=True))
        ui.add(
            TextField(
                entry,
                self.name,
                partial(setattr, self, "name"),
                on_submit=lambda _: self._start(),
                placeholder="Type your name and press Enter",
                limit=LONGEST_NAME,
                size=19,
                key="name",
                tip="Your stars and unfinished levels are kept under this name",
            )
        )
        ui.add(Label(note, self.problem, 14, style.RED, wrap=True))
        start, leave = row.columns((2, 1))
        ui.add(
            PushButton(start, "Start", self._start, icon="play", kind="primary", tip="Play the first level")
        )
        ui.add(PushButton(leave, "Exit", self.app.quit, tip="Leave the game"))

    def _start(self) -> None:
        self.problem = create_player(self.app, self.name) or ""
        if self.problem:
            self.ui.refresh(focus="name")
            return
        self.close()
        if self.app.profile and (first := campaign_of(self.app).resumption(self.app.profile)):
            first.go()

    def back(self) -> None:
        self.app.quit()


class Players(Dialog):
    """The list of players."""

    about = "Point at a name to see how far that player has come"

    def on_show(self) -> None:
        if not self.app.profiles.all():
            self.app.replace(self, Welcome(self.app))

    def build(self, ui: UI) -> None:
        players = self.app.profiles.all()
        inside = self.frame("Who is playing?", 480, min(6, len(players)) * (ROW + 8) + 62)
        new, listing = inside.cut("bottom", 44, 12)
        with ui.scroll(listing.inset(-4)) as inner:
            for box, player in zip(inner.stack(len(players), ROW), players, strict=True):
                self._row(box, player)
        ui.add(
            PushButton(
                new, "New player", self._create, icon="plus", tip="Start from the beginning under a new name"
            )
        )

    def _row(self, box: Box, player: Profile) -> None:
        score, current = campaign_of(self.app).score(player), self._is_current(player)
        delete, box = box.cut("right", ROW, 6)
        rename, box = box.cut("right", ROW, 6)
        choose, tip = partial(self._choose, player), score.details
        self.ui.add(PushButton(box, "", choose, selected=current, default=current, key=player.name, tip=tip))
        points, name = box.inset(14, 0).cut("right", 64)
        self.ui.add(Label(name, player.name, 17, bold=True))
        self.ui.add(Label(points, score.points and f"{score.points} pts", 14, style.GOLD, align="right"))
        self.ui.add(
            PushButton(rename, "", partial(self._rename, player), icon="pencil", tip=f"Rename {player.name}")
        )
        self.ui.add(
            PushButton(delete, "", partial(self._delete, player), icon="trash", tip=f"Delete {player.name}")
        )

    def _is_current(self, player: Profile) -> bool:
        return self.app.profile is not None and self.app.profile.id == player.id

    def _choose(self, player: Profile) -> None:
        self.app.sign_in(player)
        self.close()

    def back(self) -> None:
        if self.app.profile is None:
            self.app.sign_in(next(iter(self.app.profiles.all()), None))
        super().back()

    def _create(self) -> None:
        def accept(name: str) -> str | None:
            problem = create_player(self.app, name)
            if not problem:
                self.close()
            return problem

        self.app.push(Prompt(self.app, "New player", accept, placeholder="Name", limit=LONGEST_NAME))

    def _rename(self, player: Profile) -> None:
        def accept(name: str) -> str | None:
            try:
                renamed = self.app.profiles.rename(player, name)
            except Fault as fault:
                return str(fault)
            if self._is_current(player):
                self.app.sign_in(renamed)
            return None

        self.app.push(Prompt(self.app, "Rename player", accept, text=player.name, limit=LONGEST_NAME))

    def _delete(self, player: Profile) -> None:
        def delete() -> None:
            self.app.profiles.delete(player)
            if self._is_current(player):
                self.app.sign_in(None)
            self.on_show()

        warning = f"All of {player.name}'s stars, solutions and unfinished levels will be gone for good."
        self.app.confirm("Delete this player?", warning, "Delete", delete)
