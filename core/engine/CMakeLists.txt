clgauge_layer(engine MOC USES drivers protocol store)
