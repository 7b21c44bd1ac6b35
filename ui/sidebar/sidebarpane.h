#pragma once

#include <QWidget>

namespace clgauge {

class Sidebar;

// The sidebar under its search box.
class SidebarPane : public QWidget
{
    Q_OBJECT

public:
    explicit SidebarPane(Sidebar& sidebar);
};

} // namespace clgauge
