#include "core/diagnosis/codeevidence.h"

#include "core/model/metricid.h"
#include "core/model/text.h"
#include "core/report/codewords.h"
#include "core/reproducer/cprogram.h"
#include "core/reproducer/reducedprogram.h"
#include "core/store/codeversions.h"
#include "core/store/newfolder.h"

namespace clgauge {
namespace {

constexpr qsizetype mostReproducers = 20;

QList<FunctionOutcome> failedFunctionsOf(const std::optional<TestResult>& result)
{
    const Reading* reading = result ? result->decisiveReading() : nullptr;
    QList<FunctionOutcome> functions = reading ? reading->functions : QList<FunctionOutcome>();
    functions.removeIf([](const FunctionOutcome& outcome) { return !outcome.hasFailed() || !outcome.reduced; });
    return functions;
}

QString reportOn(const FunctionOutcome& outcome)
{
    if (!outcome.example)
        return outcome.function + ": " + idOf(outcome.status);
    const WrongValue& wrong = *outcome.example;
    return QString("%1 of %2: expected %3, found %4").arg(wrong.call, wrong.input, wrong.expected, wrong.found)
           + (outcome.limit ? QString(", with a limit of %1 ulps").arg(*outcome.limit) : QString());
}

// The first is of a function that has newly failed, if there is one.
void addReducedCases(CodeEvidence& evidence, const CodeEvidence::Subject& subject)
{
    QSet<QString> failedBefore;
    for (const FunctionOutcome& outcome : failedFunctionsOf(subject.before))
        failedBefore << outcome.function;
    QList<FunctionOutcome> failed = failedFunctionsOf(subject.result);
    std::stable_partition(failed.begin(), failed.end(),
                          [&](const FunctionOutcome& outcome) { return !failedBefore.contains(outcome.function); });

    for (const FunctionOutcome& outcome : failed.mid(0, mostReproducers)) {
        const QString name =
            evidence.files.contains(reproducer::fileName)
                ? "reproduce-" + safeFileName(QString(outcome.function).replace(u'(', u'-').remove(u')')) + ".c"
                : reproducer::fileName;
        const QString report =
            subject.summary.section(u'\n', 0, 0) + u'\n' + subject.privacy.sharedText(reportOn(outcome));
        evidence.files.insert(
            name, reproducer::headed(reproducer::bodyOf(*outcome.reduced), subject.device, subject.api, report));
        if (const auto& shader = outcome.reduced->shader; shader && name == reproducer::fileName) {
            const QString stem = safeFileName(outcome.reduced->kernel);
            evidence.files.insert(stem + ".comp", printable(outcome.reduced->source).toUtf8());
            evidence.files.insert(stem + ".spv", shader->spirv.unpacked().value_or(QByteArray()));
        }
    }
    if (failed.size() > mostReproducers)
        evidence.remarks
            << QString("%1 of the %2 failed functions have a reproducer.").arg(mostReproducers).arg(failed.size());
}

void addInputs(CodeEvidence& evidence, const CodeEvidence::Subject& subject, const CodeStore& store)
{
    QList<TestResult> sources{subject.result};
    if (const auto& before = subject.before) {
        // Where another shape has taken over, it is the earlier winner that has slowed.
        const bool hasNewWinner = subject.result.status() == Status::Ok && before->tuning && subject.result.tuning
                                  && before->tuning->shape != subject.result.tuning->shape;
        sources.insert(hasNewWinner ? 0 : 1, *before);
    }
    QMap<QString, CodeId> missing;
    for (const TestResult& source : std::as_const(sources)) {
        for (const CodeFile& file : source.code.value_or(CodeRecord{}).filesOf(CodeFile::Kind::Input)) {
            const QString name = safeFileName(file.name);
            const auto content = evidence.files.contains(name) ? std::nullopt : store.find(file.id);
            if (!content)
                missing.insert(name, missing.value(name, file.id));
            else if (name == reproducer::fileName)
                evidence.files.insert(name, reproducer::headed(*content, subject.device, subject.api, subject.summary));
            else
                evidence.files.insert(name, *content);
        }
    }
    QMap<QString, QStringList> namesByReason;
    for (const auto& [name, id] : missing.asKeyValueRange()) {
        if (!evidence.files.contains(name))
            namesByReason[store.whyNotFound(id)] << name;
    }
    for (const auto& [reason, names] : namesByReason.asKeyValueRange())
        evidence.remarks << subject.privacy.sharedText("Left out: " + names.join(u", ") + ". " + reason);
}

// Failures that look alike may still be two bugs, so other families of tests get a reproducer too.
void addReproducersOfAlike(CodeEvidence& evidence, const CodeEvidence::Subject& subject, const CodeStore& store)
{
    QSet<QString> families{metric::family(subject.result.id)};
    for (const TestResult& result : subject.alike) {
        for (const CodeFile& file : result.code.value_or(CodeRecord{}).filesOf(CodeFile::Kind::Input)) {
            if (file.name != reproducer::fileName || families.size() >= mostReproducers
                || families.contains(metric::family(result.id)))
                continue;
            if (const auto content = store.find(file.id)) {
                families << metric::family(result.id);
                evidence.files.insert("reproduce-" + safeFileName(result.id) + ".c",
                                      reproducer::headed(*content, subject.device, subject.api,
                                                         result.id + ": " + idOf(result.status())));
            }
        }
    }
}

QString factsTable(const QList<CodeRecord>& records)
{
    QList<QStringList> rows = CodeWords::facts(records);
    if (records.size() > 1 && !rows.isEmpty())
        rows.prepend({QString(), "before", "after"});
    QString text;
    for (const QStringList& row : std::as_const(rows)) {
        text += row.first().leftJustified(32);
        for (const QString& cell : row.mid(1))
            text += u' ' + cell.rightJustified(16);
        text += u'\n';
    }
    return text;
}

void addGeneratedCode(CodeEvidence& evidence, const CodeEvidence::Subject& subject, const CodeStore& store)
{
    const auto add = [&](const QString& name, const QString& text) {
        if (!text.isEmpty())
            evidence.files.insert(safeFileName(name), printable(subject.privacy.sharedText(text)).toUtf8());
    };
    const CodeRecord after = subject.result.code.value_or(CodeRecord{});
    const CodeRecord before = subject.before.value_or(TestResult{}).code.value_or(CodeRecord{});
    QString difference;
    for (const CodeVersions& versions : CodeVersions::of(before, after, store)) {
        if (versions.before)
            add("before." + versions.before->name, versions.before->text);
        if (versions.after)
            add((subject.before ? "after." : "generated.") + versions.after->name, versions.after->text);
        difference += versions.difference();
    }
    add("code.diff", difference);
    if (const QString reason = CodeVersions::whyIncomplete(before, after, store); !reason.isEmpty())
        evidence.remarks << subject.privacy.sharedText("Left out: generated code. " + reason);

    QString facts = factsTable(subject.before ? QList{before, after} : QList{after});
    if (subject.before && !facts.isEmpty())
        facts += u'\n' + CodeWords::meaning(CodeChange::between(*subject.before, subject.result)) + u'\n';
    add("code.txt", facts);
    if (!after.note.isEmpty())
        evidence.remarks << oneLine(subject.privacy.sharedText(after.note.english), 400);
}

} // namespace

CodeEvidence CodeEvidence::of(const Subject& subject, const CodeStore& store)
{
    CodeEvidence evidence;
    addReducedCases(evidence, subject);
    addInputs(evidence, subject, store);
    addReproducersOfAlike(evidence, subject, store);
    addGeneratedCode(evidence, subject, store);
    return evidence;
}

} // namespace clgauge
