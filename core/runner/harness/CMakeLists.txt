clgauge_layer(harness USES catalog platform protocol)
