clgauge_layer(model)
