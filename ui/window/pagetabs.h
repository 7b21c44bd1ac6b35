#pragma once

#include <QTabBar>

namespace clgauge {

// The pages' names, with the accent under the current one.
class PageTabs : public QTabBar
{
protected:
    QSize tabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace clgauge
