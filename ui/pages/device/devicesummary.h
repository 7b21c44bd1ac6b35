#pragma once

#include "core/analysis/differences.h"

#include <QWidget>

class QGridLayout;

namespace clgauge {

class TextLabel;

// A device's name, and what people ask of a card in forums.
class DeviceSummary : public QWidget
{
    Q_OBJECT

public:
    DeviceSummary();

    void showRun(const Run& run, const QList<Fact>& drivers, const QString& origin);

private:
    TextLabel* m_title;
    TextLabel* m_origin;
    QGridLayout* m_facts;
};

} // namespace clgauge
