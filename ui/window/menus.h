#pragma once

#include <QCoreApplication>
#include <QList>

class QAction;
class QComboBox;
class QMainWindow;

namespace clgauge {

class SidebarActions;

// The window's menus and toolbar. What their actions do is for the window to connect.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Window)

public:
    Menus(QMainWindow& window, const SidebarActions& sidebarActions);

    int passes() const;

    QAction* import;
    QAction* paste;
    QAction* share;
    QAction* copy;
    QAction* run;
    QAction* runAll;
    QAction* stop;
    QAction* refresh;
    QAction* addDriver;
    QAction* doctor;
    QAction* example;
    QList<QAction*> pages;
    QComboBox* preset;
};

} // namespace clgauge
