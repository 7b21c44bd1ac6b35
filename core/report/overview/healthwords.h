#pragma once

#include "core/analysis/health.h"

#include <QCoreApplication>

namespace clgauge {

// A run's health in sentences.
class HealthWords
{
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    HealthWords(const Health& health, const Run& run, const Peaks& peaks, const Catalog& catalog);

    // The most pressing first, each followed by its advice.
    QStringList sentences() const;
    // The cause of the first sentence, and what to try. Empty for a sound card.
    QString advice() const;
    QString counts() const;

private:
    QString failures() const;
    QString failureAdvice() const;
    QString shortfall() const;
    QString shortfallAdvice() const;
    QString shares(bool areShort) const;
    QStringList soundness() const;
    QStringList remarks() const;
    QString functions() const;

    const Health& m_health;
    const Run& m_run;
    const Peaks& m_peaks;
    const Catalog& m_catalog;
};

} // namespace clgauge
