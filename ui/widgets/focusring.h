#pragma once

#include <QPointer>
#include <QWidget>

namespace clgauge {

// Outlines the chart, table or text that the keyboard has moved to, since styles show nothing there.
class FocusRing : public QObject
{
public:
    // Serves every window, for as long as it lives.
    FocusRing();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QPointer<QWidget> m_outline;
};

} // namespace clgauge
