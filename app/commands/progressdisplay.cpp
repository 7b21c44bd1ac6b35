#include "app/commands/progressdisplay.h"

#include "app/commands/console.h"
#include "core/engine/timeleft.h"
#include "core/model/names.h"
#include "core/platform/process.h"
#include "core/report/stabilitywords.h"

#include <cstdio>

namespace clgauge {

ProgressDisplay::ProgressDisplay()
    : m_isTerminal(platform::terminalColumns().has_value())
{
}

void ProgressDisplay::show(const MeasurementProgress& progress)
{
    tellNews(progress.runs);
    const Run& run = progress.currentRun();
    if (m_isTerminal)
        drawBar(progress);
    else if (progress.isCompiling)
        tellOnce("compiling", tr("Compiling the kernels"));
    else if (run.stability)
        tellOnce(run.id.text + clockTime(run.stability->seconds).chopped(3), stabilityProgress(run));
    else
        tellOnce(QString::number(progress.pass), tr("Pass %1 of %2").arg(progress.pass).arg(run.passes));
}

void ProgressDisplay::finish(const QList<RunSnapshot>& runs)
{
    tellNews(runs);
    clearBar();
}

void ProgressDisplay::tellNews(const QList<RunSnapshot>& runs)
{
    for (const auto& [run, path, saveError] : runs) {
        const QString where =
            runs.size() > 1 ? QStringLiteral(" (%1, %2)").arg(cardName(run.device), driverName(run)) : QString();
        for (const TestResult& result : run.results) {
            if (isFailure(result.status()) || (result.status() == Status::Cancelled && !result.note().isEmpty()))
                tellOnce(run.id.text + result.id,
                         QStringLiteral("%1%2: %3. %4")
                             .arg(result.id, where, displayName(result.status()), result.note().translated()));
        }
        if (!run.note.isEmpty())
            tellOnce(run.id.text + run.note.english, run.note.translated() + where);
        if (!saveError.isEmpty())
            tellOnce(run.id.text, tr("%1 Measuring goes on, and the results will be printed.").arg(saveError));
    }
}

void ProgressDisplay::tellOnce(const QString& key, const QString& message)
{
    if (m_told.contains(key))
        return;
    m_told << key;
    clearBar();
    printMessage(message);
    m_sinceDrawn.invalidate();
}

void ProgressDisplay::drawBar(const MeasurementProgress& progress)
{
    // The terminal may be drawn by the GPU that is being measured.
    if (m_sinceDrawn.isValid() && !m_sinceDrawn.hasExpired(400))
        return;
    m_sinceDrawn.start();
    constexpr int barWidth = 20;
    const Run& run = progress.currentRun();
    QStringList parts{tr("pass %1 of %2").arg(progress.pass).arg(run.passes), run.runningTest};
    if (progress.secondsLeft)
        parts.insert(1, timeLeftText(*progress.secondsLeft));
    if (progress.isCompiling)
        parts = {tr("Compiling the kernels")};
    if (run.stability)
        parts = {stabilityProgress(run), tr("errors: %1").arg(Steadiness::of(run).errors)};
    const QString bar = QString(static_cast<int>(progress.fraction * barWidth), u'#').leftJustified(barWidth, u'.');
    const QString line = QStringLiteral("[%1] %2%  %3")
                             .arg(bar, QString::number(static_cast<int>(progress.fraction * 100)), parts.join(", "));
    std::fprintf(stderr, "\r%s\x1b[K", qUtf8Printable(line.left(platform::terminalColumns().value_or(80) - 1)));
}

void ProgressDisplay::clearBar() const
{
    if (m_isTerminal)
        std::fputs("\r\x1b[K", stderr);
}

} // namespace clgauge
