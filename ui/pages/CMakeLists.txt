clgauge_layer(pages WIDGETS MOC USES models workspace)
