from PySide6.QtCore import QRectF

from batak_desktop.ui.table.scene.other_items import TeaGlass


def test_a_hidden_item_keeps_no_picture_and_comes_back_as_it_was():
    glass, box = TeaGlass(), QRectF(0, 0, 40, 60)
    glass.display(2, box, 1)
    picture = glass.pixmap().toImage()
    assert not picture.isNull()
    glass.hide()
    assert glass.pixmap().isNull()
    glass.display(2, box, 1)
    assert glass.isVisible()
    assert glass.pixmap().toImage() == picture
