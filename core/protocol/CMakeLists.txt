clgauge_layer(protocol USES platform model)
