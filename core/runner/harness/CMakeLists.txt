clgauge_layer(harness USES catalog protocol)
