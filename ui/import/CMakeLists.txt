clgauge_layer(importui WIDGETS MOC USES engine import report store widgets)
