clgauge_layer(report USES analysis)
