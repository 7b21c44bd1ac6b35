clgauge_layer(protocol USES catalog)
