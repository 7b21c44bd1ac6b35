#pragma once

#include "core/engine/measurement.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QSet>

namespace clgauge {

// A measurement's progress on standard error: a bar on a terminal, else a line a pass. Failures are told as they
// happen.
class ProgressDisplay
{
    Q_DECLARE_TR_FUNCTIONS(Command)

public:
    ProgressDisplay();

    void show(const MeasurementProgress& progress);
    void finish(const QList<RunSnapshot>& runs);

private:
    void tellNews(const QList<RunSnapshot>& runs);
    void tellOnce(const QString& key, const QString& message);
    void drawBar(const MeasurementProgress& progress);
    void clearBar() const;

    bool m_isTerminal;
    QElapsedTimer m_sinceDrawn;
    QSet<QString> m_told;
};

} // namespace clgauge
