clgauge_layer(catalog USES model)
