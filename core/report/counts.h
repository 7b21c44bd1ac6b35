#pragma once

#include "core/analysis/conclusion.h"

#include <QMap>

namespace clgauge {

// What a matrix's cell, or a count, shows in place of words.
enum class Sign { None, Faster, Slower, Failed, Fixed, Unclear, Higher, Lower, Drift, OtherMethod, NoValue };

QString glyphOf(Sign sign);
QString meaningOf(Sign sign);

struct StandingCount {
    Standing standing = Standing::NotCompared;
    int tests = 0;

    static QList<StandingCount> listOf(const QMap<Standing, int>& counts);
    Verdict verdict() const; // For its colour.
    Sign sign() const;
    QString words() const; // "3 slower"
    QString badge() const; // "▼ 3 slower"
    QString tally() const; // "▼ 3"
};

// "1 broken, 3 slower"
QString inWords(const QList<StandingCount>& counts);

} // namespace clgauge
