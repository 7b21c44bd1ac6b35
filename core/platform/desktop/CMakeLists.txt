# Apart from the rest, so that no runner loads what only the window needs.
clgauge_layer(desktop USES model LINKS Qt6::DBus)
