clgauge_layer(workspace MOC USES desktop diagnosis)
