#pragma once

#include <QWidget>

class QLabel;

namespace clgauge {

// Stands in for a page's content, and says what to do next.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    EmptyState();

    void setText(const QString& heading, const QString& advice);
    void setNoRunsYet();

signals:
    void runRequested();
    void exampleRequested();

private:
    QLabel* m_heading;
    QLabel* m_advice;
};

} // namespace clgauge
