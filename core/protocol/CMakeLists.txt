clgauge_layer(protocol USES model)
