#pragma once

#include "tests/support/madeupsuite.h"

namespace clgauge::test {

// With long versions, and labels in several scripts.
inline QList<Run> eightAwkwardRuns(qsizetype tests)
{
    const QStringList labels{"после обновления ядра и драйвера", "更新驱动程序之后的测试", "<img src=x> & co"};
    QList<Run> runs;
    for (int i = 0; i < 8; ++i) {
        const QString version = QString("OpenCL 2.0 build: commit #3dad7f8 changeid ").repeated(3).left(119);
        runs << madeUpSuite(version + QString::number(i), {{"bandwidth", 1 + (i % 4 - 1) * 0.15 * (i > 0)},
                                                           {"bandwidth.copy", i == 5 ? 0 : 1 + i / 3.0}});
        runs.last().results.resize(std::min(tests, runs.last().results.size()));
        runs.last().label = labels[i % labels.size()];
    }
    return runs;
}

} // namespace clgauge::test
