#pragma once

#include <QHash>
#include <QStringList>

namespace clgauge::test {

// A log as a tool prints it, in parts that a test can cut and reorder.
struct MadeUpLog {
    QStringList header;
    QList<QStringList> sections; // A heading, where the tool has one, and rows.

    QStringList lines() const;
};

// Writes logs in which no figure, device or driver comes twice, and remembers where each figure belongs.
class LogWriter
{
public:
    enum Layout { Clpeak1, Clpeak2, ClpeakVulkan, ClpeakCuda, Clpeak3, Vkpeak, ViennaCl, OpenClBenchmark, LayoutCount };

    struct Truth {
        QString device;
        QString driver;
        QString metricId;
        Layout layout = Clpeak1;
    };

    MadeUpLog write(Layout layout);

    // By the figure as printed, which is in the metric's unit.
    QHash<QString, Truth> truths;

private:
    QString row(const QString& pattern, const QString& metricId);
    QStringList widths(const QString& heading, const QString& type, const QString& family, const QString& unit);
    QList<QStringList> clpeakSections();

    Truth m_log;
    int m_logCount = 0;
};

} // namespace clgauge::test
