clgauge_layer(drivers USES platform)
