clgauge_layer(import USES model SOURCES
    clpeakcsv.cpp
    clpeakentries.cpp clpeakentries.h
    clpeakjson.cpp
    clpeaklabels.cpp clpeaklabels.h
    clpeaktests.cpp clpeaktests.h
    clpeaktext.cpp
    clpeakxml.cpp
    corrections.cpp corrections.h
    draft.cpp draft.h
    failuresigns.cpp failuresigns.h
    figure.cpp figure.h
    findings.cpp findings.h
    importer.cpp importer.h
    labelscanner.cpp labelscanner.h
    limits.h
    noresults.cpp noresults.h
    openclbenchmark.cpp
    pastedtext.cpp pastedtext.h
    readers.h
    viennacl.cpp
)
