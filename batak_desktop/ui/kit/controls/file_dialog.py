"""The system's file dialog, or where there is none, Qt's own in the game's words and colours."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from batak_desktop.ui.kit.art import images
from batak_desktop.ui.text.language import tr

# Qt draws these in black, whatever the palette.
_ARROWS = {"backButton": "previous", "forwardButton": "next", "toParentButton": "up"}


class FileDialog(QFileDialog):
    def __init__(self, parent: QWidget, title: str, folder: str) -> None:
        super().__init__(parent, title, folder)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Qt's own Turkish lacks these two.
        self.setLabelText(QFileDialog.DialogLabel.LookIn, tr("Folder:"))
        self.setLabelText(QFileDialog.DialogLabel.FileType, tr("File type:"))
        for arrow in self.findChildren(QToolButton):
            if icon := _ARROWS.get(arrow.objectName()):
                arrow.setIcon(images.icon(icon))
