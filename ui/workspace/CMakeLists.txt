clgauge_layer(workspace MOC USES diagnosis LINKS Qt6::DBus)
