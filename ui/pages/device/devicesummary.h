#pragma once

#include "core/model/run.h"

#include <QWidget>

class QGridLayout;

namespace clgauge {

class TextLabel;

// A device's name, its driver, and the few figures that people look for first.
class DeviceSummary : public QWidget
{
    Q_OBJECT

public:
    DeviceSummary();

    void showRun(const Run& run, const QString& origin);

private:
    TextLabel* m_title;
    TextLabel* m_origin;
    QGridLayout* m_facts;
};

} // namespace clgauge
