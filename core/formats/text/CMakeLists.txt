clgauge_layer(textformats USES report SOURCES
    ascii.cpp
    bbcode.cpp
    csv.cpp
    document.h
    html.cpp
    jsontable.cpp
    markdown.cpp
    plainlayout.cpp plainlayout.h
    post.cpp post.h
    records.cpp records.h
    reporttext.cpp reporttext.h
    table.cpp table.h
    textformat.cpp textformat.h
    writers.h
)
