clgauge_layer(pages WIDGETS MOC USES models workspace SOURCES
    compare/comparepage.cpp compare/comparepage.h
    compare/reporttableview.cpp compare/reporttableview.h
    compare/rowdetail.cpp compare/rowdetail.h
    compare/runbar.cpp compare/runbar.h
    device/capabilitytree.cpp device/capabilitytree.h
    device/devicepage.cpp device/devicepage.h
    device/findingview.cpp device/findingview.h
    device/summarycard.cpp device/summarycard.h
    emptystate.cpp emptystate.h
    history/historypage.cpp history/historypage.h
    notesview.cpp notesview.h
    reportpage.h
    run/resultdelegate.cpp run/resultdelegate.h
    run/runpage.cpp run/runpage.h
    run/targetchooser.cpp run/targetchooser.h
    run/testrow.cpp run/testrow.h
    run/testtree.cpp run/testtree.h
    run/testtreemodel.cpp run/testtreemodel.h
    tableview.cpp tableview.h
)
