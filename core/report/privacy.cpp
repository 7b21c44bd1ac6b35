#include "core/report/privacy.h"

#include "core/analysis/cardmatch.h"
#include "core/model/privacy/textvisitor.h"

#include <QProcessEnvironment>

namespace clgauge {
namespace {

// No run holds the secrets that a driver inherited, but its log may.
PrivacyClues sharersClues(const Identity& sharer)
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    Environment secrets;
    for (const QString& name : environment.keys()) {
        const QString value = environment.value(name);
        if (isSecretName(name) && value.size() >= 8 && !value.startsWith(u'/'))
            secrets.insert(name, value);
    }
    return PrivacyClues::unionOf({{sharer}, PrivacyClues::of(secrets)});
}

// Hashes and bytes, in which "ada" is three digits.
bool isHexField(const QString& key, const QString& text)
{
    static const QSet<QString> keys{"buildId", "hash", "inputHash", "cardTag", "deviceKey",
                                    "low",     "high", "input",     "output",  "pixels"};
    static const QRegularExpression digits(R"(\A[0-9a-f]+\z)");
    return keys.contains(key) && text.contains(digits);
}

} // namespace

Privacy::Privacy(const QList<PrivacyClues>& clues, const Identity& sharer)
    : m_clues(PrivacyClues::unionOf(clues + QList{sharersClues(sharer)}))
    , m_anonymizer(m_clues)
{
}

Privacy Privacy::of(const QList<Run>& runs, const Identity& sharer)
{
    QList<PrivacyClues> clues;
    for (const Run& run : runs)
        clues << PrivacyClues::of(run);
    return Privacy(clues, sharer);
}

Privacy Privacy::of(const QList<RunSummary>& runs)
{
    QList<PrivacyClues> clues;
    for (const RunSummary& run : runs)
        clues << run.clues;
    return Privacy(clues);
}

void Privacy::removeFrom(auto& run) const
{
    removeUuid(run);
    const RunHeader original = run;
    TextVisitor visitor{std::bind_front(&Privacy::fieldText, this), std::bind_front(&Privacy::variableText, this)};
    if constexpr (json::Is<std::remove_reference_t<decltype(run)>, Run>)
        fields(visitor, run);
    else
        headerFields(visitor, run);
    keepReported(original.device, run.device);
    if (original.tool.isClgauge())
        run.tool.name = original.tool.name;
}

Run Privacy::shared(Run run) const
{
    // It may be a whole mail, with other people's names and words.
    run.originalText.clear();
    run.measuredBy = {};
    run.sourcePath.clear();
    // A user's program may print anything, its arguments too.
    for (TestResult& result : run.results) {
        for (qsizetype i = 0; i < result.readings.size() && !program::nameOf(result.id).isEmpty(); ++i)
            result.readings[i].log.clear();
    }
    const Capabilities reported = run.capabilities;
    const Board board = run.system.board;
    removeFrom(run);
    for (const auto part : {&Board::chip, &Board::model, &Board::maker, &Board::vbios, &Board::firmware})
        run.system.board.*part = m_anonymizer.reportedText(board.*part);
    run.capabilities.lacks = reported.lacks;
    for (qsizetype i = 0; i < reported.extensions.size(); ++i)
        run.capabilities.extensions[i] = m_anonymizer.reportedText(reported.extensions[i]);
    for (qsizetype i = 0; i < reported.rows.size(); ++i) {
        Capability& row = run.capabilities.rows[i];
        if (row.query.isEmpty() || row.value == Anonymizer::removed())
            continue;
        for (const auto part : {&Capability::section, &Capability::label, &Capability::query, &Capability::value}) {
            if (row.*part != reported.rows[i].*part)
                row.*part = m_anonymizer.reportedText(reported.rows[i].*part);
        }
    }
    return run;
}

RunHeader Privacy::sharedHeader(RunHeader run) const
{
    removeFrom(run);
    return run;
}

QString Privacy::sharedText(const QString& text) const
{
    const PrivacyClues all = PrivacyClues::unionOf({m_clues, PrivacyClues::of(text)});
    return all.identity == m_clues.identity ? m_anonymizer.text(text) : Anonymizer(all).text(text);
}

void Privacy::keepReported(const DeviceDescription& original, DeviceDescription& device) const
{
    for (const auto part :
         {&DeviceDescription::name, &DeviceDescription::boardName, &DeviceDescription::vendor,
          &DeviceDescription::platform, &DeviceDescription::openclVersion, &DeviceDescription::hostCpu}) {
        if (device.*part != original.*part
            && (part != &DeviceDescription::name || m_clues.cardNames.contains(original.name)))
            device.*part = m_anonymizer.reportedText(original.*part);
    }
}

QString Privacy::fieldText(const QString& key, const QString& text) const
{
    if (!m_identifierKeys.contains(key))
        m_identifierKeys.insert(key, isIdentifierName(key));
    if (m_identifierKeys.value(key) && !text.isEmpty())
        return Anonymizer::removed();
    if (isHexField(key, text))
        return text;
    const auto known = m_texts.constFind(text);
    return known != m_texts.cend() ? *known : *m_texts.insert(text, m_anonymizer.text(text));
}

QString Privacy::variableText(const QString& name, const QString& value) const
{
    if (isValueShared(name, value))
        return fieldText({}, value);
    // Numbered, so that two drivers that differ only in such a value stay two.
    QHash<QString, qsizetype>& numbers = m_hiddenValues[name];
    const qsizetype number = *numbers.insert(value, numbers.value(value, numbers.size() + 1));
    return number == 1 ? Anonymizer::removed() : Anonymizer::removed() + u' ' + QString::number(number);
}

Run anonymized(const Run& run, const Identity& sharer)
{
    return anonymized(QList{run}, sharer).first();
}

QList<Run> anonymized(QList<Run> runs, const Identity& sharer)
{
    const Privacy privacy = Privacy::of(runs, sharer);
    for (Run& run : runs)
        run = privacy.shared(std::move(run));
    return runs;
}

} // namespace clgauge
