#include "ui/pages/compare/headline.h"

#include "core/model/text.h"
#include "core/store/library.h"

namespace clgauge {
namespace {

class LeadingLines
{
    Q_DECLARE_TR_FUNCTIONS(LeadingLines)

public:
    static QString adviceOn(const RunHeader& run, const Library& library)
    {
        const auto isOfOtherDriver = [&](const RunSummary& other) { return !other.driver.isSameBuild(run.driver); };
        if (!run.tool.isClgauge() || std::ranges::any_of(library.runsOf(library.cardKeyOf(run)), isOfOtherDriver))
            return tr("Add a run to compare with.");
        return tr("Only one driver has been measured on this device. After your next update, run again to see what "
                  "changed.");
    }

    static QString scopeOf(const Report& report)
    {
        return dotted({tr("The counts above cover all runs"), report.subtitle});
    }

    // The line of the run that fared worst and, of several such, the last.
    static QString worstLine(const Report& report)
    {
        const auto severity = [&](qsizetype run) {
            const OutcomeCount first = report.runs[run].counts.value(0);
            return std::pair(first.outcome, -first.tests);
        };
        qsizetype worst = 1;
        for (qsizetype run = 2; run < report.runs.size(); ++run)
            worst = severity(run) <= severity(worst) ? run : worst;
        return report.summary[worst - 1];
    }
};

} // namespace

QList<Note> headlineOf(const Report& report, const Library& library)
{
    QList<Note> notes;
    for (const QString& cause : report.runs.size() == 2 ? report.causes : QStringList())
        notes << Note{cause, Note::Strong};
    if (report.runs.size() == 1)
        notes << Note{dotted({report.title, report.summary.first()}), Note::Strong};
    else if (report.counts.isEmpty())
        notes << Note{report.summary.value(0), Note::Strong};
    else if (report.runs.size() > 2)
        notes << Note{LeadingLines::worstLine(report)};
    for (const QString& warning : (report.runs.size() > 2 ? report.causes : QStringList()) + report.warnings)
        notes << Note{warning, Note::Warning};
    const bool isMatrix = report.runs.size() > 2 && !report.isVersus;
    notes << Note{dotted(QStringList{isMatrix ? LeadingLines::scopeOf(report) : QString(), report.methodNote}
                         + report.alsoChanged),
                  Note::Quiet};
    if (report.runs.size() == 1)
        notes << Note{LeadingLines::adviceOn(report.runs.first().header, library), Note::Quiet};
    notes.removeIf([](const Note& note) { return note.text.isEmpty(); });
    return notes;
}

} // namespace clgauge
