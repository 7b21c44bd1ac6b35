clgauge_layer(store MOC SOURCES
    baseline.cpp baseline.h
    cards.cpp cards.h
    library.cpp library.h
    pairing.cpp pairing.h
    runindex.cpp runindex.h
    runstore.cpp runstore.h
    USES analysis
)
