clgauge_layer(drivers USES model)
