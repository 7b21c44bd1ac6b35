#include "core/diagnosis/bugreport.h"

#include "core/analysis/cardmatch.h"
#include "core/analysis/differences.h"
#include "core/diagnosis/bugsummary.h"
#include "core/diagnosis/codeevidence.h"
#include "core/diagnosis/failurecause.h"
#include "core/diagnosis/texts.h"
#include "core/diagnosis/ziparchive.h"
#include "core/language/language.h"
#include "core/model/error.h"
#include "core/model/json/runjson.h"
#include "core/model/metricid.h"
#include "core/model/names.h"
#include "core/model/text.h"
#include "core/report/buildreport.h"
#include "core/report/privacy.h"
#include "core/report/repeatcommand.h"
#include "core/reproducer/cprogram.h"
#include "core/store/newfolder.h"

#include <QFileInfo>

namespace clgauge {
namespace {

QString sizeText(const QList<qint64>& sizes)
{
    QStringList parts;
    for (const qint64 size : sizes)
        parts << QString::number(size);
    return parts.join(" x ");
}

QByteArray launchText(const Attempt& attempt)
{
    const bool wasLaunched = !attempt.globalSize.isEmpty();
    return factLines({{"program", attempt.program},
                      {"build options", attempt.options},
                      {"kernel", attempt.kernel},
                      {"global size", sizeText(attempt.globalSize)},
                      {"local size",
                       wasLaunched && attempt.localSize.isEmpty() ? "left to the driver" : sizeText(attempt.localSize)},
                      {"arguments", attempt.arguments}});
}

QByteArray capabilitiesText(const Capabilities& capabilities)
{
    QString text;
    for (const Capability& row : capabilities.rows)
        text += (row.query.isEmpty() ? row.label : row.query).leftJustified(48) + u' ' + row.value + u'\n';
    return printable(text + "\nExtensions:\n" + capabilities.extensions.join(u'\n') + u'\n').toUtf8();
}

QByteArray extensionLines(const Run& before, const Run& after)
{
    QString text;
    for (const QString& extension : extensionsOnlyIn(before, after))
        text += "lost:   " + oneLine(extension) + u'\n';
    for (const QString& extension : extensionsOnlyIn(after, before))
        text += "gained: " + oneLine(extension) + u'\n';
    return text.toUtf8();
}

// Sorts a run's failed and slower tests by their cause, and writes each cause up. The runs are anonymized only once.
class BugWriter
{
public:
    // The first test of each stands for it.
    using Cause = QStringList;

    BugWriter(const Run& run, const Catalog& catalog, const std::optional<Run>& before)
        : m_catalog(catalog)
        , m_saved(run)
        , m_savedBefore(before)
        , m_privacy(Privacy::of(before ? QList{*before, run} : QList{run}))
        , m_run(m_privacy.shared(run))
    {
        m_code.lookBeside(run);
        if (!before)
            return;
        m_code.lookBeside(*before);
        m_before = m_privacy.shared(*before);
        for (const Row& row : compare({*m_before, m_run}, {}).tests) {
            if (isWorse(row->worstVerdict()))
                m_worse.insert(row->id, *row);
            if (row->cells.last().judgement.obstacle == Obstacle::OtherProgram)
                m_changedPrograms << program::nameOf(row->id);
        }
    }

    QList<Cause> causesWithin(const QString& prefix) const
    {
        QList<Cause> causes;
        // What has newly broken is kept apart from what failed before.
        QHash<std::pair<FailureCause, bool>, qsizetype> positions;
        for (const TestResult& result : m_run.results) {
            const bool gotWorse = m_worse.contains(result.id);
            const bool hasFailed = isFailure(result.status());
            const QString name = program::nameOf(result.id);
            if ((!hasFailed && !gotWorse) || (!prefix.isEmpty() && !metric::isWithin(result.id, prefix))
                || m_changedPrograms.contains(name))
                continue;
            // All rows of a program are one finding.
            const std::pair key(hasFailed && name.isEmpty() ? FailureCause::of(result)
                                                            : FailureCause{.testId = program::testOf(result.id)},
                                gotWorse);
            if (!positions.contains(key)) {
                positions.insert(key, causes.size());
                causes.emplaceBack();
            }
            causes[positions.value(key)] << result.id;
        }
        return causes;
    }

    BugReport reportOn(const Cause& cause, bool hasWholeRuns) const
    {
        const QString& testId = cause.first();
        const TestResult& result = *m_run.find(testId);
        const Reading& reading = *result.decisiveReading();
        const auto row = m_worse.contains(testId) ? std::optional(m_worse[testId]) : std::nullopt;
        const QString command = commandFor(result);

        BugSummary summary =
            BugSummary::of(m_run, result, m_catalog, command,
                           row && m_before ? std::optional(BugSummary::Change{*m_before, *row}) : std::nullopt);
        // Asked of the stored runs, since the anonymized ones have no UUIDs.
        if (row && m_savedBefore && !isSameCard(*m_savedBefore, m_saved))
            summary.remarks << "The earlier run is of another device, so the change is not the driver's alone.";
        const bool isOfProgram = !program::nameOf(testId).isEmpty();
        const QString kernel = isOfProgram ? worstKernelOf(cause) : QString();
        const CodeEvidence code = evidenceFor(kernel.isEmpty() ? cause : Cause{kernel}, summary.finding());
        if (code.files.contains(reproducer::fileName))
            summary.facts.append({"without clgauge", reproducer::buildCommand(m_run.driver.api) + " && ./a.out"});
        summary.remarks << (isOfProgram ? rowsOfProgram(cause) : alikeInBrief(cause)) << code.remarks;

        BugReport report{testId, summary.text(reading.log.size()), trackerOf(m_run.device, m_run.driver)};
        (isOfProgram ? report.withheld : report.files) = code.files;
        if (isOfProgram)
            addProgramsTexts(*m_saved.find(testId), report);
        report.files.insert({{"summary.txt", summary.text(8).toUtf8()},
                             {"report.md", summary.markdown(report.archiveName()).toUtf8()},
                             {"capabilities.txt", capabilitiesText(m_run.capabilities)},
                             {"system.txt", factLines(describeSystem(m_run.system))},
                             {"run.json", runToJson(hasWholeRuns ? m_run : partOf(m_run, cause))}});
        if (row && m_before)
            report.files.insert("before.json", runToJson(hasWholeRuns ? *m_before : partOf(*m_before, cause)));
        if (const QByteArray lines = row && m_before ? extensionLines(*m_before, m_run) : QByteArray();
            !lines.isEmpty())
            report.files.insert("extensions.txt", lines);
        if (cause.size() > 1 && !isOfProgram)
            report.files.insert("tests.txt", testLines(cause));
        if (!command.isEmpty())
            report.files.insert("repeat.sh", "#!/bin/sh\n" + command.toUtf8() + '\n');
        addFailure(reading, report);
        return report;
    }

private:
    static Run partOf(const Run& whole, const Cause& cause)
    {
        Run run = whole;
        run.results = {};
        run.sensors = {};
        for (const QString& id : cause) {
            if (const TestResult* result = whole.find(id))
                run.results << *result;
        }
        return run;
    }

    QString commandFor(const TestResult& result) const
    {
        Run repeat = partOf(m_run, {result.id});
        repeat.passes = result.status() == Status::Ok ? m_run.passes : result.decisiveReading()->pass;
        return repeatCommand(repeat, m_catalog).script();
    }

    CodeEvidence evidenceFor(const Cause& cause, const QString& summary) const
    {
        const QString& testId = cause.first();
        const TestResult* before = m_savedBefore && m_worse.contains(testId) ? m_savedBefore->find(testId) : nullptr;
        return CodeEvidence::of({m_privacy, m_run.device, m_run.driver.api, summary, *m_saved.find(testId),
                                 before ? std::optional(*before) : std::nullopt, partOf(m_saved, cause.mid(1)).results},
                                m_code);
    }

    // The one that the report was asked about, or else the one that has lost most. Empty if none has lost.
    QString worstKernelOf(Cause cause) const
    {
        if (program::isKernel(cause.first()))
            return cause.first();
        cause.removeIf([this](const QString& id) { return !program::isKernel(id) || !m_worse.contains(id); });
        return cause.isEmpty()
                   ? QString()
                   : std::ranges::min(cause, {}, [this](const QString& id) { return m_worse.value(id).severity(); });
    }

    QStringList rowsOfProgram(Cause cause) const
    {
        constexpr qsizetype mostNamed = 6;
        cause.removeIf([this](const QString& id) { return !m_worse.contains(id); });
        std::ranges::stable_sort(cause, {}, [this](const QString& id) { return m_worse.value(id).severity(); });
        QStringList lines;
        for (const QString& id : cause.mid(0, mostNamed)) {
            const ReportRow row = m_worse.value(id);
            lines << row.title + ": "
                         + dotted({row.figure(0) + " → " + row.figure(1), row.cells.last().words,
                                   row.cells.last().explanation});
        }
        return lines;
    }

    void addProgramsTexts(const TestResult& saved, BugReport& report) const
    {
        if (const QString log = saved.decisiveReading()->log; !log.isEmpty())
            report.withheld.insert("output.txt", log.toUtf8() + '\n');
        for (const char* name : {"output.txt", "launch.txt", "kernel.cl"}) {
            if (report.withheld.contains(name))
                report.withheld[name] =
                    printable(m_privacy.sharedText(QString::fromUtf8(report.withheld[name]))).toUtf8();
        }
    }

    QStringList alikeInBrief(const Cause& cause) const
    {
        if (cause.size() == 1)
            return {};
        constexpr qsizetype mostNamed = 5;
        return {oneLine(QString("%1 of the run's %2 tests failed in this way: %3%4. tests.txt lists them.")
                            .arg(QString::number(cause.size()), QString::number(m_run.results.size()),
                                 cause.mid(0, mostNamed).join(u", "), cause.size() > mostNamed ? " and more" : ""),
                        1000)};
    }

    QByteArray testLines(const Cause& cause) const
    {
        QList<Fact> facts;
        for (const TestResult& result : partOf(m_run, cause).results)
            facts.append({oneLine(result.id), joined({idOf(result.status()), result.note().english}, ". ")});
        return factLines(facts);
    }

    void addFailure(const Reading& reading, BugReport& report) const
    {
        if (const QString log = joined({reading.note.english, reading.log}, "\n\n"); !log.isEmpty())
            report.files.insert("log.txt", printable(log).toUtf8() + '\n');
        if (reading.attempt)
            report.files.insert("launch.txt", launchText(*reading.attempt));
        if (reading.attempt && !reading.attempt->source.isEmpty())
            report.files.insert(safeFileName(QFileInfo(reading.attempt->program).completeBaseName())
                                    + (m_run.driver.api == Api::Vulkan ? ".comp" : ".cl"),
                                printable(reading.attempt->source).toUtf8());
    }

    const ScopedLanguage m_english{Language::English};
    const Catalog& m_catalog;
    const Run& m_saved;
    const std::optional<Run>& m_savedBefore;
    const Privacy m_privacy;
    const Run m_run;
    std::optional<Run> m_before;
    QHash<QString, ReportRow> m_worse;
    QSet<QString> m_changedPrograms; // By name. What became of those is not the driver's doing.
    CodeStore m_code;
};

} // namespace

QList<BugReport> BugReport::allOf(const Run& run, const Catalog& catalog, const std::optional<Run>& before,
                                  const QString& prefix)
{
    const BugWriter writer(run, catalog, before);
    QList<BugReport> reports;
    for (const BugWriter::Cause& cause : writer.causesWithin(prefix))
        reports << writer.reportOn(cause, reports.isEmpty());
    return reports;
}

BugReport BugReport::of(const Run& run, const QString& testId, const Catalog& catalog, const std::optional<Run>& before)
{
    // In the user's language, which the writer sets aside.
    const QString refusal = DiagnosisText::tr("The test \"%1\" did not fail or get worse in this run.").arg(testId);
    const BugWriter writer(run, catalog, before);
    for (BugWriter::Cause cause : writer.causesWithin({})) {
        if (cause.removeOne(testId))
            return writer.reportOn(QStringList{testId} + cause, true);
    }
    throw Error(refusal);
}

QString BugReport::archiveName() const
{
    return safeFileName("clgauge-bug-" + testId.left(60) + ".zip");
}

QString BugReport::saveIn(const QString& parent) const
{
    const QString name = archiveName().section(u'.', 0, -2);
    QMap<QString, QByteArray> all = files;
    all.insert(archiveName(), zipped(name, files));
    QString folder = writeNewFolder(parent, name, all);
    QFile script(folder + "/repeat.sh");
    script.setPermissions(script.permissions() | QFile::ExeOwner);
    return folder;
}

} // namespace clgauge
