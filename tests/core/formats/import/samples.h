#pragma once

#include "core/formats/import/importer.h"
#include "core/model/error.h"
#include "core/platform/filecontent.h"

namespace clgauge::test {

inline QByteArray sample(const QString& name)
{
    return readFile(CLGAUGE_SOURCE_DIR "/tests/core/formats/import/samples/" + name);
}

// The value, or else the status, or "absent".
inline QString outcome(const Run& run, const QString& id)
{
    const TestResult* result = run.find(id);
    if (!result)
        return QStringLiteral("absent");
    const auto value = result->value();
    return value ? QString::number(*value, 'g', 12) : idOf(result->status());
}

// All that must not depend on how a text was pasted.
inline QStringList digest(const QList<Run>& runs)
{
    QStringList lines;
    for (const Run& run : runs) {
        lines << run.device.name << run.device.platform << run.driver.version << run.tool.version;
        for (const TestResult& result : run.results)
            lines << result.id + u'=' + outcome(run, result.id);
        lines << run.id.text;
    }
    return lines;
}

// Why the text is refused; empty if it is not.
inline QString refusal(const QByteArray& text)
{
    try {
        importBytes(text);
        return {};
    } catch (const Error& error) {
        return error.message();
    }
}

} // namespace clgauge::test
