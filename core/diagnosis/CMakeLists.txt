clgauge_layer(diagnosis USES engine language report reproducer textformats LINKS ${ZIP_LIBRARY})
