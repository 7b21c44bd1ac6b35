clgauge_layer(models WIDGETS MOC USES charts store)
