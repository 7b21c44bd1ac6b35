#pragma once

#include "ui/pages/compare/comparepage.h"
#include "ui/pages/run/runpage.h"
#include "ui/pages/run/testtree.h"
#include "ui/sidebar/sidebar.h"
#include "ui/window/mainwindow.h"
#include "ui/window/pages.h"

#include <QAbstractButton>

namespace clgauge::test {

// The real window, and what a user can do and see in it. Looking for something that is not there throws.
class User
{
public:
    // Returns when the drivers have answered.
    User();

    MainWindow window;
    Sidebar& sidebar = *window.findChild<Sidebar*>();
    Pages& pages = *window.findChild<Pages*>();
    TestTree& tests = *window.findChild<TestTree*>();

    bool isPatient = false; // If not, the user has a run begin whatever is in its way.

    Library& library() { return window.workspace().library(); }

    QAbstractButton* findButton(const QString& text) const;
    void press(const QString& buttonText) const;
    void trigger(const QString& actionText);
    bool sees(const QString& text) const;
    // Clicks their boxes, with nothing else ticked.
    void tickOnly(const QStringList& rowIds);
    void choosePreset(Preset preset);
    void waitUntilMeasured();
    // Every row's title, depth first.
    static QStringList titlesIn(const QTreeView& view);
};

// No saved runs and no settings, and this environment for the runners.
void startAfresh(const QProcessEnvironment& environment);
void useEnvironment(const QProcessEnvironment& environment);

} // namespace clgauge::test
