clgauge_layer(diagnosis USES engine language report reproducer)
