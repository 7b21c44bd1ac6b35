clgauge_layer(runfile USES platform)
