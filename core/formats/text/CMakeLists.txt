clgauge_layer(textformats USES report)
