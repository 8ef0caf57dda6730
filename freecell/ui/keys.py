"""Hands each key to the command, dialog, bar or table that it is meant for."""

import pygame

from freecell.controller.review import Review
from freecell.ui import clipboard, commands
from freecell.ui.scene import Scene
from freecell.ui.shortcuts import Shortcut
from freecell.ui.table.keyboard import TableKeyboard
from freecell.ui.widgets.panel import Panel

_NEVER_REPEAT = pygame.K_p, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE


class Keys:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._context = scene.context
        self._table = TableKeyboard(scene.table)
        self._down: set[int] = set()

    def press(self, event: pygame.Event) -> None:
        repeated = event.key in self._down
        self._down.add(event.key)
        shortcut = Shortcut.pressed(event)
        if event.mod & pygame.KMOD_ALT or (repeated and shortcut.key in _NEVER_REPEAT):
            return
        command = commands.BY_SHORTCUT.get(shortcut)
        dialogs = self._context.dialogs
        if command and (not dialogs or command in commands.OVER_DIALOGS):
            if command.is_enabled(self._context) and (command.repeats or not repeated):
                command.run(self._context)
        elif dialogs and command is commands.PASTE:
            if (pasted := clipboard.read().strip()).isdigit():
                dialogs[-1].type(pasted)
            else:
                command.run(self._context)
        elif dialogs:
            dialogs[-1].key(shortcut.key, shift=shortcut.shift)
        elif not shortcut.control and not self._scene.table.skip_celebration():
            self._outside_dialogs(shortcut)
        if dialogs:
            dialogs[-1].shows_focus = True

    def release(self, event: pygame.Event) -> None:
        self._down.discard(event.key)

    def cancel(self) -> None:
        self._down.clear()

    def _outside_dialogs(self, shortcut: Shortcut) -> None:
        scene, key = self._scene, shortcut.key
        review, holding = self._context.session.review, scene.table.hand.held
        bar = next((bar for bar in scene.bars if bar.shows_focus), None)
        if key == pygame.K_TAB:
            self._tab(bar, -1 if shortcut.shift else 1)
        elif bar and key in (pygame.K_ESCAPE, pygame.K_UP, pygame.K_DOWN):
            bar.leave()
            self._table.key(key)
        elif bar:
            bar.key(key)
        elif review and (not review.view.is_playable or (key == pygame.K_ESCAPE and not holding)):
            self._in_review(review, key)
        elif scene.table.shows_result and key in (pygame.K_RETURN, pygame.K_LEFT, pygame.K_RIGHT):
            self._tab(None, 1)
        else:
            self._table.key(key)

    def _in_review(self, review: Review, key: int) -> None:
        if key == pygame.K_ESCAPE:
            is_aside = not review.is_practice and (
                review.retry or review.shown is not review.played
            )
            review.show_game() if is_aside else self._context.session.reviewer.close()
        elif key == pygame.K_RETURN:
            self._scene.review_controls.focus_on_primary()
        elif review.is_practice:
            return
        elif key in (pygame.K_LEFT, pygame.K_RIGHT):
            review.playback.step(1 if key == pygame.K_RIGHT else -1)
        elif key in (pygame.K_HOME, pygame.K_END):
            review.seek(len(review.shown.moves) if key == pygame.K_END else 0)
        elif key == pygame.K_SPACE:
            review.playback.toggle()

    def _tab(self, current: Panel | None, direction: int) -> None:
        """Goes through the buttons of each bar in turn, and then back to the table."""
        bars = self._scene.bars[::direction]
        self._scene.table.hand.focus_on(None)
        for bar in bars[bars.index(current) if current else 0 :]:
            if bar is not current:
                bar.focus = None
            if bar.tab(direction):
                return
        self._table.key(pygame.K_DOWN)
