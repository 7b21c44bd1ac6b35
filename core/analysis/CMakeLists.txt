clgauge_layer(analysis USES model LINKS Boost::headers SOURCES
    changedranges.cpp changedranges.h
    devicematch.cpp devicematch.h
    differences.cpp differences.h
    disturbance.cpp disturbance.h
    hiddenshape.cpp hiddenshape.h
    peakshare.cpp peakshare.h
    timeline.cpp timeline.h
    toolversion.cpp toolversion.h
    verdict.cpp verdict.h
)
