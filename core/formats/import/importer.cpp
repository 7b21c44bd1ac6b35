#include "core/formats/import/importer.h"

#include "core/formats/import/embeddedjson.h"
#include "core/formats/import/findings.h"
#include "core/formats/import/limits.h"
#include "core/formats/import/readers.h"
#include "core/model/error.h"
#include "core/model/json/runjson.h"
#include "core/model/restate.h"
#include "core/model/text.h"
#include "core/platform/filecontent.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringList>

namespace clgauge {
namespace {

using namespace importing;

struct KnownCause {
    QRegularExpression pattern;
    const char* meaning;
};

QString causeOf(const QString& text, const QStringList& skipped)
{
    static const std::array knownCauses{
        KnownCause{QRegularExpression("registered more than once|inconsistency in registered CommandLine"),
                   QT_TRANSLATE_NOOP(
                       "Import", "A driver aborted while loading, probably in a clash with another driver that "
                                 "brings its own LLVM. clgauge loads each driver alone, and \"clgauge doctor\" tells "
                                 "which ones clash.")},
        KnownCause{QRegularExpression(
                       R"((?i)no platforms found|clGetPlatformIDs ?\(-1001\)|There are no OpenCL devices available)"),
                   QT_TRANSLATE_NOOP("Import",
                                     "The tool found no OpenCL platform: no driver was installed, or none could be "
                                     "loaded. On that machine, \"clgauge doctor\" tells why.")},
        KnownCause{QRegularExpression(R"(cl(?:CreateContextFromType|GetDeviceIDs) ?\(-1\))"),
                   QT_TRANSLATE_NOOP("Import",
                                     "A driver was loaded, but found no device that it supports or may open. On that "
                                     "machine, \"clgauge doctor\" tells why.")},
        KnownCause{QRegularExpression(R"(-- ?\| ?:?--)"),
                   QT_TRANSLATE_NOOP("Import", "The text is a table. Paste the tool's own output instead.")},
    };

    if (skipped.isEmpty() && QStringView(text).trimmed().isEmpty())
        return Findings::tr("The text is empty.");
    for (const KnownCause& cause : knownCauses) {
        if (text.contains(cause.pattern))
            return Findings::tr(cause.meaning);
    }
    if (!skipped.isEmpty())
        return {};
    return Findings::tr("clgauge reads its own runs, clpeak's text, XML, JSON and CSV, and the output of "
                        "vkpeak, OpenCL-Benchmark, llama-bench, hashcat -b and ViennaCL's dense_blas-bench-opencl.");
}

// Why a text gave no run, and what that means where the text shows a known failure.
QString explainNoResults(const QString& text, const QStringList& skipped)
{
    return joined(
        QStringList{Findings::tr("No OpenCL or Vulkan results were found."), causeOf(text, skipped)} + skipped, " ");
}

// One text may hold the output of several tools, so each reader sees all of it. llama-bench's start-up lines
// come first, since others would take them for a table.
constexpr std::array readers{readLlamaBench, readHashcat,  readClpeakXml,       readClpeakJson, readClpeakCsv,
                             readClpeakText, readViennaCl, readOpenClBenchmark, readVkpeak};

QString decode(const QByteArray& bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8)).decode(bytes);
}

void addOwnRun(const QByteArray& json, Imported& imported)
{
    try {
        const Run run = runFromJson(json);
        if (std::ranges::any_of(run.results, [](const TestResult& test) { return test.id.size() > maxTestIdLength; }))
            throw Error(Findings::tr("A test's id is longer than the limit of %1 characters.").arg(maxTestIdLength));
        imported.runs << run;
    } catch (const Error& error) {
        imported.skipped << error.message();
    }
}

void addOtherTools(const QString& original, qsizetype keptLength, Imported& imported)
{
    if (original.count(u'\n') > maxLinesPerFile)
        throw Error(Findings::tr("The text holds more than the limit of %L1 lines.").arg(maxLinesPerFile));
    Findings findings(original);
    for (const auto reader : readers)
        reader(findings);
    imported.skipped << findings.takeSkipped();

    QList<Draft> drafts = findings.drafts();
    // So the two sides of a diff are its first two runs, whether or not it has gaps.
    std::stable_partition(drafts.begin(), drafts.end(),
                          [](const Draft& draft) { return !draft.followsGap || !draft.device.name.isEmpty(); });
    // In JSON, a control character takes six.
    const qsizetype length =
        original.size() + 5 * std::ranges::count_if(original, [](QChar c) { return c < u' ' && c != u'\n'; });
    for (const Draft& draft : std::as_const(drafts)) {
        const qsizetype share = keptLength / drafts.size();
        Run& run = imported.runs.emplaceBack(draft.toRun());
        run.originalText = length <= share ? original : findings.text().mid(draft.position, share);
        restateImport(run);
    }
    Findings::checkRunCount(imported.runs.size());
}

} // namespace

Imported importBytes(const QByteArray& bytes)
{
    if (bytes.size() > maxFileBytes)
        throw Error(Findings::tr("The text is larger than the limit of %1 MiB.").arg(maxFileBytes >> 20));
    const QString text = decode(bytes);
    // Our own runs are read as they are, since cleaning would change the sources and logs in them.
    QList<EmbeddedJson> ownRuns = looksLikeRunJson(text.toUtf8()) ? findJson(text) : QList<EmbeddedJson>();
    ownRuns.removeIf([](const EmbeddedJson& json) { return !looksLikeRunJson(json.text.toUtf8()); });

    Imported imported;
    const qsizetype keptLength = maxKeptTextLength / (ownRuns.size() + 1);
    const QChar* start = text.begin();
    for (const EmbeddedJson& json : std::as_const(ownRuns)) {
        addOtherTools(QString(start, json.text.begin() - start), keptLength, imported);
        addOwnRun(json.text.toUtf8(), imported);
        start = json.text.end();
    }
    addOtherTools(text.mid(start - text.begin()), keptLength, imported);
    if (imported.runs.isEmpty())
        throw Error(ownRuns.isEmpty() ? explainNoResults(text, imported.skipped) : imported.skipped.join(u' '));
    return imported;
}

} // namespace clgauge
