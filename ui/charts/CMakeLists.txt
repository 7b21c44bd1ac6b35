clgauge_layer(charts WIDGETS MOC USES textformats widgets)

# Private, so that no other layer comes to use Qt Charts.
target_link_libraries(clgauge_charts PRIVATE Qt6::Charts ${IMAGEQUANT_LIBRARY})
