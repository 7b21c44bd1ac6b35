clgauge_layer(resultpages WIDGETS MOC USES widgets charts store widgets SOURCES
    ../models/cellmodel.cpp ../models/cellmodel.h
    ../models/detailtables.cpp ../models/detailtables.h
    ../models/historymodel.cpp ../models/historymodel.h
    ../models/reportmodel.cpp ../models/reportmodel.h
    ../models/runlistmodel.cpp ../models/runlistmodel.h
    compare/comparepage.cpp compare/comparepage.h
    compare/reporttableview.cpp compare/reporttableview.h
    compare/rowdetail.cpp compare/rowdetail.h
    compare/runbar.cpp compare/runbar.h
    emptystate.cpp emptystate.h
    history/historypage.cpp history/historypage.h
    notesview.cpp notesview.h
    reportpage.h
    tableview.cpp tableview.h
)
