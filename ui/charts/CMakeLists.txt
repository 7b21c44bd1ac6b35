clgauge_layer(charts WIDGETS MOC USES report widgets SOURCES
    changechart.cpp changechart.h
    chartrow.cpp chartrow.h
    drawing.cpp drawing.h
    historychart.cpp historychart.h
    historyview.cpp historyview.h
    passesview.cpp passesview.h
    picture.cpp picture.h
    plot.cpp plot.h
    poster.cpp poster.h
    reportview.cpp reportview.h
    scale.cpp scale.h
    sensorview.cpp sensorview.h
    sheet.cpp sheet.h
    sheetview.cpp sheetview.h
    smallpng.cpp smallpng.h
    sweepchart.cpp sweepchart.h
    textstyle.cpp textstyle.h
    theme.cpp theme.h
    valuescharts.cpp valuescharts.h
)

# Private, so that no other layer comes to use Qt Charts.
target_link_libraries(clgauge_charts PRIVATE Qt6::Charts)
