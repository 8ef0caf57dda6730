"""For `python -c`."""

ONE_FRAME = """
import sys, freecell.cli, freecell.ui
freecell.ui._import_pygame_without_sound()
import freecell.ui.app as app
frame = app.App.frame
def last_frame(self):
    frame(self)
    print(self.window.native.title)
    self.context.close()
app.App.frame = last_frame
sys.exit(freecell.cli.main(["play", "--variant", "triple", "--deal", "2"]))
"""
