clgauge_layer(store MOC USES analysis runfile)
