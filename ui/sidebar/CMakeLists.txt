clgauge_layer(sidebar WIDGETS MOC USES widgets workspace)
