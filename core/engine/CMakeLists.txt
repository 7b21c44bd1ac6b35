clgauge_layer(engine MOC USES drivers import protocol store tracing)
