clgauge_layer(sidebar WIDGETS MOC USES share widgets workspace)
