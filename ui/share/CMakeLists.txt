clgauge_layer(share WIDGETS MOC USES charts language textformats widgets)
