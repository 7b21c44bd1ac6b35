clgauge_layer(commands WIDGETS USES charts diagnosis import textformats)
