clgauge_layer(store MOC USES analysis platform)
