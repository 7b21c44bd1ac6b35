clgauge_layer(import USES catalog runfile)
