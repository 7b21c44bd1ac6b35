#pragma once

#include "core/catalog/catalog.h"

// Which tests stand for others, and which go together. All texts are translated.
namespace clgauge {

// A figure that people look for first: the best of the tests within a leading part.
struct Headline {
    QString title;
    QString prefix;
    bool isSpare = false; // The first to go where there are too many.

    bool covers(const QString& testId) const;
};

QList<Headline> headlines();

// Whether this test's family stands for its group.
bool leadsItsGroup(const QString& testId);

// The title of its group, except that the groups of floating-point peaks share one.
QString sectionOf(const QString& testId);

struct TestSet {
    QString title;
    QString purpose;
    QStringList testIds;
};

QList<TestSet> testSets(const Catalog& catalog);

} // namespace clgauge
